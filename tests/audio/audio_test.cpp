#include "audio/audio.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>
#include <new>

#include "audio/listening.hpp"
#include "audio/sound.hpp"
#include "platform/sdl_version.hpp"
#include "sim/event.hpp"
#include "support/paths.hpp"

namespace {

thread_local std::size_t allocations = 0;

}  // namespace

// Left out where a sanitizer may need these for itself.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__clang__)
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept {
  std::free(memory);
}
#endif

namespace pd::test {
namespace {

namespace fs = std::filesystem;
using Result = AudioOpening::Result;
using testing::HasSubstr;

// The whole path, to SDL's driver that writes the mix to a file. Time is
// counted in samples written, so a slow machine only makes the tests take longer.
struct OpenAudio : testing::Test {
  ScratchDir scratch;
  fs::path assets = source_dir() / "assets";
  fs::path capture = scratch.path() / "mix.raw";
  Audio audio;

  OpenAudio() {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "2", 1);
    SDL_setenv("SDL_AUDIO_DISK_TIMESCALE", "0.2", 1);  // the same, under sdl2-compat
    SDL_LogSetAllPriority(SDL_NUM_LOG_PRIORITIES);
    send_sound_to(capture);
  }

  static void send_sound_to(const fs::path& file) {
    SDL_setenv("SDL_DISKAUDIOFILE", file.string().c_str(), 1);
  }

  void copy_assets() {
    const fs::path copy = scratch.path() / fs::path(u8"Zoë's 音 files");
    fs::copy(assets, copy, fs::copy_options::recursive);
    assets = copy;
  }

  std::size_t samples_written() const {
    return fs::exists(capture) ? fs::file_size(capture) / sizeof(float) : 0;
  }

  // Runs frames until at least `count` more samples have been played; returns all so far.
  Samples run_for(std::size_t count) {
    const std::size_t goal = samples_written() + count;
    for (int frame = 0; frame < 30'000 && samples_written() < goal; ++frame) {
      audio.update();
      SDL_Delay(2);
    }
    EXPECT_GE(samples_written(), goal) << "the device has stopped";
    Samples samples(samples_written());
    std::ifstream(capture, std::ios::binary)
        .read(reinterpret_cast<char*>(samples.data()),
              static_cast<std::streamsize>(samples.size() * sizeof(float)));
    return samples;
  }

  // Whether the mix comes to be silent, or not, within some seconds.
  bool becomes_silent(bool silent) {
    constexpr std::size_t stretch = 20'000;
    for (int turn = 0; turn < 40; ++turn) {
      const Samples mix = run_for(stretch);
      if (mix.size() < stretch) return false;
      const double peak = peak_in(std::span(mix).last(stretch));
      if (silent ? peak < 1e-6 : peak > 0.05) return true;
    }
    return false;
  }

  void use_everything() {
    audio.set_music(music_named("seeker"));
    audio.set_paused(false);
    audio.set_volumes({});
    for (std::size_t type = 0; type < event_type_count; ++type) {
      audio.play(std::array{Event{.type = static_cast<EventType>(type)}});
    }
    audio.play(InterfaceSound::count, 0.5);
    audio.update();
  }
};

TEST_F(OpenAudio, UnopenedItTakesEveryCallAndLeavesSdlAlone) {
  use_everything();
  EXPECT_EQ(audio.music(), music_named("seeker"));
  EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
}

TEST_F(OpenAudio, MusicChosenBeforeOpeningPlaysAndCanBeChangedAndStopped) {
  audio.set_music(music_named("title"));
  ASSERT_EQ(audio.open(assets).cause, "");
  EXPECT_TRUE(becomes_silent(false));
  audio.set_music(std::nullopt);
  EXPECT_TRUE(becomes_silent(true));
  audio.set_music(music_named("moon"));
  EXPECT_TRUE(becomes_silent(false));
}

TEST_F(OpenAudio, AnEventOnTheLeftIsHeardOnTheLeft) {
  ASSERT_EQ(audio.open(assets).cause, "");
  audio.play(std::array{Event{.type = EventType::turret_fired, .position = {-740, 0}}});
  const Samples mix = run_for(40'000);
  EXPECT_GT(decibels_in(channel_of(mix, 0)), decibels_in(channel_of(mix, 1)) + 6);
}

// The piece is the same in both, so the difference is the layers.
TEST_F(OpenAudio, LayersReachTheDevice) {
  const auto loudness_with = [this](MusicLayers layers) {
    audio.set_music(music_named("orbit"));
    audio.set_layers(layers);
    EXPECT_EQ(audio.open(assets).cause, "");
    audio.update();
    const Samples mix = run_for(200'000);
    return decibels_in(std::span(mix).last(170'000));
  };
  const double base = loudness_with({});
  EXPECT_GT(loudness_with(MusicLayers().set()), base + 1);
}

TEST_F(OpenAudio, NoDriverMeansSilentPlay) {
  SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
  EXPECT_EQ(audio.open(assets).result, Result::no_device);
  use_everything();
}

TEST_F(OpenAudio, NoDeviceMeansSilentPlayUntilOneIsPluggedIn) {
  send_sound_to(scratch.path() / "no such folder" / "mix.raw");
  EXPECT_EQ(audio.open(assets).result, Result::no_device);
  use_everything();

  send_sound_to(capture);
  SDL_Event plugged_in{};
  plugged_in.type = SDL_AUDIODEVICEADDED;
  SDL_PushEvent(&plugged_in);
  EXPECT_TRUE(becomes_silent(false));
}

// A write to the full device fails, and SDL treats that as it does an unplugged one.
TEST_F(OpenAudio, WhenTheDeviceGoesAwayTheMusicMovesToTheNext) {
  if (!fs::exists("/dev/full")) GTEST_SKIP() << "needs /dev/full";
  if (is_sdl2_compat()) GTEST_SKIP() << "SDL 3's disk driver has no next device";
  send_sound_to("/dev/full");
  ASSERT_EQ(audio.open(assets).cause, "");
  send_sound_to(capture);
  audio.set_music(music_named("title"));
  EXPECT_TRUE(becomes_silent(false));
}

TEST_F(OpenAudio, AMissingFileIsNamedInOneLineEvenWithNoDevice) {
  SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
  copy_assets();
  for (const char* file : {"music/moon.ogg", "sounds/graze.ogg"}) {
    fs::remove(assets / file);
    const AudioOpening opening = audio.open(assets);
    EXPECT_EQ(opening.result, Result::bad_asset);
    EXPECT_THAT(opening.cause,
                HasSubstr(fs::path(file).filename().string() + ": the file is missing"));
    EXPECT_THAT(opening.cause, testing::Not(HasSubstr("\n")));
    use_everything();
  }
}

TEST_F(OpenAudio, ADamagedFileIsNamed) {
  copy_assets();
  ASSERT_EQ(audio.open(assets).cause, "");
  for (const char* file : {"music/seeker.ogg", "sounds/medal.ogg"}) {
    fs::resize_file(assets / file, fs::file_size(assets / file) * 6 / 10);
    const AudioOpening opening = audio.open(assets);
    EXPECT_EQ(opening.result, Result::bad_asset);
    EXPECT_THAT(opening.cause, HasSubstr(fs::path(file).filename().string()));
    use_everything();
  }
}

// Whole, but stereo. That opening misses it shows that opening decodes nothing.
TEST_F(OpenAudio, AnEffectThatCannotBeDecodedIsNamedOnceWhenItsTurnComes) {
  copy_assets();
  fs::copy_file(assets / "music/title.ogg", assets / "sounds/medal.ogg",
                fs::copy_options::overwrite_existing);
  ASSERT_EQ(audio.open(assets).cause, "");
  std::vector<std::string> said;
  for (std::size_t frame = 0; frame < 2 * sound_count; ++frame) {
    if (std::string problem = audio.update(); !problem.empty()) said.push_back(std::move(problem));
  }
  EXPECT_THAT(said, testing::ElementsAre(HasSubstr("medal.ogg: not a short mono")));
}

TEST_F(OpenAudio, SteadyPlayAllocatesNothing) {
  ASSERT_EQ(audio.open(assets).cause, "");
  for (std::size_t frame = 0; frame <= sound_count; ++frame) use_everything();  // which decodes
  const std::size_t before = allocations;
  if (before == 0) GTEST_SKIP() << "allocations are not counted in this build";
  for (int frame = 0; frame < 100; ++frame) use_everything();
  EXPECT_EQ(allocations, before);
}

}  // namespace
}  // namespace pd::test
