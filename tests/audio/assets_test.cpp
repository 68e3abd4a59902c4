#include <SDL.h>
#include <SDL_mixer.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "audio/listening.hpp"
#include "audio/mixer.hpp"
#include "audio/recordings.hpp"
#include "platform/sdl_ptr.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

constexpr std::size_t stereo_second = 2 * 44100;

// SDL_mixer decodes only while it is open.
struct OpenMixer {
  bool is_silent = SDL_setenv("SDL_AUDIODRIVER", "dummy", 1) == 0;
  Subsystem audio{SDL_INIT_AUDIO};

  OpenMixer() {
    EXPECT_EQ(Mix_OpenAudioDevice(44100, AUDIO_F32SYS, 2, 512, nullptr, 0), 0) << SDL_GetError();
  }
  ~OpenMixer() { Mix_CloseAudio(); }
};

const Clips& shipped_clips() {
  static const Clips clips = [] {
    Clips loaded;
    const OpenMixer mixer;
    for (std::size_t index = 0; index < sound_count; ++index) {
      const std::string path = sound_path(source_dir() / "assets", static_cast<Sound>(index));
      EXPECT_EQ(load_clip(path, loaded[index]), "") << "`make-sounds assets sounds` makes them all";
    }
    return loaded;
  }();
  return clips;
}

Samples decode(Music music) {
  const OpenMixer mixer;
  Samples samples;
  if (const Owned<Mix_Chunk, Mix_FreeChunk> chunk{
          Mix_LoadWAV(music_path(source_dir() / "assets", music).c_str())}) {
    samples.resize(chunk->alen / sizeof(float));
    SDL_memcpy(samples.data(), chunk->abuf, chunk->alen);
  }
  return samples;
}

const Samples& shipped_music(Music music) {
  static std::map<Music, Samples> pieces;
  if (!pieces.contains(music)) pieces[music] = decode(music);
  return pieces[music];
}

TEST(Assets, TotalUnderEightMegabytes) {
  std::uintmax_t bytes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir() / "assets")) {
    if (entry.is_regular_file()) bytes += entry.file_size();
  }
  EXPECT_LT(bytes, 8'000'000U);
}

TEST(Assets, EveryEventHasASoundOfItsOwnAndNoFileIsUnused) {
  std::set<std::vector<std::int16_t>> different;
  for (const Clip& clip : shipped_clips()) different.insert(clip.samples);
  EXPECT_EQ(different.size(), sound_count);
  const std::filesystem::directory_iterator files(source_dir() / "assets" / "sounds");
  EXPECT_EQ(std::distance(begin(files), end(files)), std::ptrdiff_t{sound_count});
}

TEST(Assets, EffectsAreAudibleUnclippedAndBeginAndEndAtRest) {
  for (std::size_t index = 0; index < sound_count; ++index) {
    SCOPED_TRACE(name_of(static_cast<Sound>(index)));
    const std::vector<std::int16_t>& samples = shipped_clips()[index].samples;
    ASSERT_FALSE(samples.empty());
    const double peak = peak_in(Samples(samples.begin(), samples.end()));
    EXPECT_GT(peak, 1500);
    EXPECT_LT(peak, 32000);
    EXPECT_LT(std::abs(samples.front()), peak / 100);
    EXPECT_LT(std::abs(samples.back()), peak / 100);
  }
}

struct Piece : testing::TestWithParam<Music> {
  const Samples& music = shipped_music(GetParam());

  void SetUp() override { ASSERT_GE(music.size(), 60 * stereo_second); }

  Samples excerpt(std::size_t start, std::size_t count) const {
    const auto part = std::span(music).subspan(start, count);
    return {part.begin(), part.end()};
  }
};

TEST_P(Piece, IsAsLoudAsTheOthersAndDoesNotClip) {
  EXPECT_NEAR(decibels_in(music), -19, 1);
  EXPECT_LT(peak_in(music), 0.9);
}

// A click is a step that the wave leading up to it does not prepare.
TEST_P(Piece, LoopsWithNoClickAndNoGap) {
  for (const int side : {0, 1}) {
    const Samples end = channel_of(std::span(music).last(stereo_second / 50), side);
    const Samples start = channel_of(std::span(music).first(stereo_second / 50), side);
    EXPECT_LT(std::abs(start.front() - end.back()), largest_step_in(end));
    EXPECT_GT(decibels_in(std::span(end).last(100)), -45);
    EXPECT_GT(decibels_in(std::span(start).first(100)), -45);
  }
}

// Plain power over the first fifth of a second, at each second of the piece, at full volumes.
TEST_P(Piece, StaysUnderEveryWarning) {
  constexpr std::size_t window = stereo_second / 5;
  Clips hushed = shipped_clips();
  for (Clip& clip : hushed) std::fill(clip.samples.begin(), clip.samples.end(), 0);
  const auto decibels_of = [](const Clips& clips, Sound sound, Samples mix) {
    Mixer mixer(clips, {});
    mixer.play({sound});
    mixer.mix(mix);
    return decibels_in(mix);
  };
  double loudest_music = -100;
  for (std::size_t start = 0; start + window < music.size(); start += stereo_second) {
    const Sound any_warning = sound_of(EventType::turret_locked);
    loudest_music =
        std::max(loudest_music, decibels_of(hushed, any_warning, excerpt(start, window)));
  }
  for (std::size_t index = 0; index < sound_count; ++index) {
    const auto sound = static_cast<Sound>(index);
    if (role_of(sound) < SoundRole::warning) continue;
    const double margin = decibels_of(shipped_clips(), sound, Samples(window)) - loudest_music;
    RecordProperty(std::string(name_of(sound)), std::to_string(margin));
    EXPECT_GT(margin, 4) << name_of(sound);
  }
}

TEST_P(Piece, DoesNotClipUnderEverySoundAtOnce) {
  Mixer mixer(shipped_clips(), {});
  for (std::size_t index = 0; index < Voices::most_copies * sound_count; ++index) {
    mixer.play({static_cast<Sound>(index % sound_count), -0.85});
  }
  Samples mix = excerpt(30 * stereo_second, stereo_second / 2);
  mixer.mix(mix);
  EXPECT_LT(peak_in(mix), 0.85);
}

INSTANTIATE_TEST_SUITE_P(Music, Piece, testing::ValuesIn(all_music),
                         [](const auto& piece) { return std::string(name_of(piece.param)); });

}  // namespace
}  // namespace pd::test
