#include <gtest/gtest.h>

#include "platform/fake_devices.hpp"
#include "platform/gpu.hpp"
#include "platform/pacer.hpp"
#include "platform/paths.hpp"
#include "platform/window.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

constexpr ScreenArea two_monitors[] = {{0, 0, 1920, 1080}, {1920, 100, 1000, 800}};

TEST(Placement, AWindowOpensCentredOnItsMonitor) {
  EXPECT_EQ(place_window({800, 600, 2}, two_monitors), (ScreenArea{2020, 200, 800, 600}));
}

TEST(Placement, AWindowWhoseMonitorIsGoneOpensOnTheFirst) {
  EXPECT_EQ(place_window({1280, 720, 3}, two_monitors), (ScreenArea{320, 180, 1280, 720}));
}

TEST(Placement, AWindowTooLargeForItsMonitorShrinksAndKeepsItsShape) {
  EXPECT_EQ(place_window({4000, 2000, 2}, two_monitors), (ScreenArea{1920, 250, 1000, 500}));
}

TEST(Gpu, IsKnownByARenderNodeOrAVendorsDevice) {
  const auto has_gpu_with = [](const char* device) {
    const ScratchDir devices;
    put_bytes(devices.path() / device, "");
    return has_gpu(devices.path());
  };
  for (const char* device : {"dri/renderD128", "nvidia0", "dxg"}) EXPECT_TRUE(has_gpu_with(device));
  for (const char* device : {"null", "fb0", "dri/card0"}) EXPECT_FALSE(has_gpu_with(device));
}

TEST(Window, FallsBackToSoftwareWhereNothingIsAccelerated) {
  const ScopedVariable driver("SDL_VIDEODRIVER", "dummy");
  const Window window({.placement = {640, 360, 1}});
  SDL_RendererInfo info{};
  ASSERT_EQ(SDL_GetRendererInfo(window.renderer(), &info), 0);
  EXPECT_STREQ(info.name, "software");
}

TEST(Window, RemembersItsWindowedSizeThroughFullscreen) {
  const ScopedVariable driver("SDL_VIDEODRIVER", "dummy");
  Window window({.placement = {640, 360, 7}});
  window.set_fullscreen(true);
  EXPECT_TRUE(window.fullscreen());
  EXPECT_EQ(window.placement(), (Placement{640, 360, 1}));
}

// Frames in ten seconds on a pretend clock, where each takes `work_seconds` and every sleep runs
// half a millisecond over.
int frames_in_ten_seconds(const Pacing& pacing, double work_seconds) {
  Pacer pacer;
  int frames = 0;
  double now = 100;
  for (; now < 110; ++frames) {
    const double wait = pacer.wait_seconds(now, pacing);
    now += wait + (wait > 0 ? 0.0005 : 0) + work_seconds;
  }
  return frames;
}

TEST(Pacer, HoldsTheCapDespiteOversleeping) {
  for (const int cap : {30, 60, 144, 240}) {
    EXPECT_NEAR(frames_in_ten_seconds({.vsync = false, .frame_cap = cap}, 0.001), 10 * cap, 2);
  }
  EXPECT_NEAR(frames_in_ten_seconds({.frame_cap = 30}, 0.001), 300, 2);
}

TEST(Pacer, StaysNearTheRefreshRateWhenVsyncDoesNothing) {
  EXPECT_NEAR(frames_in_ten_seconds({.refresh_hz = 75}, 0.001), 765, 15);
}

TEST(Pacer, NeverSleepsWhileVsyncPaces) {
  Pacer pacer;
  for (int frame = 1; frame < 100; ++frame) EXPECT_EQ(pacer.wait_seconds(frame / 60.0, {}), 0);
}

TEST(Pacer, RunsTenFramesASecondWhenHidden) {
  EXPECT_NEAR(frames_in_ten_seconds({.visible = false, .frame_cap = 240}, 0.001), 100, 5);
}

TEST(Pacer, DoesNotRaceAfterAStall) {
  Pacer pacer;
  const Pacing pacing{.vsync = false, .frame_cap = 50};
  pacer.wait_seconds(1, pacing);
  EXPECT_EQ(pacer.wait_seconds(9, pacing), 0);
  EXPECT_NEAR(pacer.wait_seconds(9.001, pacing), 0.019, 1e-9);
}

TEST(Paths, ResourcesAreFoundBesideTheProgramOrAboveIt) {
  const ScratchDir prefix;
  const auto resources = prefix.path() / "share" / "planetary-defense";
  EXPECT_THROW(resource_dir_near(prefix.path()), std::runtime_error);
  std::filesystem::create_directories(resources);
  EXPECT_EQ(resource_dir_near(prefix.path()), resources);
  EXPECT_EQ(resource_dir_near(prefix.path() / "bin" / ""), resources);
}

#ifdef __linux__
TEST(Paths, TheDataDirectoryFollowsXdgThenHomeAndMayBeAbsent) {
  const ScopedVariable home("HOME", "/home/Zoë B");
  const ScopedVariable absolute("XDG_DATA_HOME", "/data");
  EXPECT_EQ(default_data_dir(), "/data/planetary-defense");
  const ScopedVariable relative("XDG_DATA_HOME", "data");
  EXPECT_EQ(default_data_dir(), "/home/Zoë B/.local/share/planetary-defense");
  const ScopedVariable homeless("HOME", nullptr);
  EXPECT_EQ(default_data_dir(), std::nullopt);
}
#endif

}  // namespace
}  // namespace pd::test
