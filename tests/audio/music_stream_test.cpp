#include "audio/music_stream.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <functional>
#include <utility>

#include "audio/listening.hpp"
#include "audio/recordings.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

// From the score: four beats at 124 a minute.
constexpr double orbit_bar_seconds = 4 * 60.0 / 124;

// What a layer adds to "orbit", as its wish comes and goes.
struct AddedLayer : testing::TestWithParam<MusicLayer> {
  std::string path = music_path(source_dir() / "assets", music_named("orbit"));
  MusicStream with{path};
  MusicStream without{path};
  std::size_t frames_played = 0;

  // The level of the difference up to this bar line, or part of a bar.
  double decibels_until(double bar, bool wanted) {
    const auto frames = static_cast<std::size_t>(bar * orbit_bar_seconds * 44100);
    Samples layered(2 * (frames - std::exchange(frames_played, frames)));
    Samples base(layered.size());
    with.read(layered, MusicLayers().set(GetParam(), wanted));
    without.read(base, {});
    std::transform(layered.begin(), layered.end(), base.begin(), layered.begin(), std::minus());
    return decibels_in(layered);
  }
};

constexpr double heard_decibels = -38;
constexpr double silent_decibels = -150;

TEST_P(AddedLayer, ComesInOnTheNextBarAndLeavesAfterAWholeBarUnwanted) {
  ASSERT_TRUE(with);
  EXPECT_LT(decibels_until(0.3, false), silent_decibels);
  EXPECT_LT(decibels_until(0.999, true), silent_decibels);
  EXPECT_GT(decibels_until(1.6, true), heard_decibels);
  decibels_until(2.7, false);
  EXPECT_GT(decibels_until(3, false), heard_decibels);
  EXPECT_GT(decibels_until(3.3, false), heard_decibels - 6);
  decibels_until(3.7, false);
  EXPECT_LT(decibels_until(4.2, false), silent_decibels);
}

TEST_P(AddedLayer, IsNotBroughtInByAWishThatPassesWithinTheBar) {
  ASSERT_TRUE(with);
  decibels_until(0.2, false);
  decibels_until(0.8, true);
  EXPECT_LT(decibels_until(2, false), silent_decibels);
}

INSTANTIATE_TEST_SUITE_P(Music, AddedLayer, testing::Values(drive_layer, lift_layer, danger_layer));

TEST(MusicFile, OneThatIsMissingOrLacksALayerIsRefused) {
  const ScratchDir scratch;
  const std::string path = (scratch.path() / "piece.ogg").string();
  EXPECT_FALSE(MusicStream(path));
  const std::string whole =
      read_recording(music_path(source_dir() / "assets", music_named("orbit")));
  std::ofstream(path, std::ios::binary) << whole;
  EXPECT_TRUE(MusicStream(path));
  for (const std::size_t kept : {whole.size() - 20'000, whole.size() / 2, std::size_t{99}}) {
    std::filesystem::resize_file(path, kept);
    EXPECT_FALSE(MusicStream(path)) << kept;
  }
}

}  // namespace
}  // namespace pd::test
