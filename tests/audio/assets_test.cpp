#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>
#include <memory>
#include <set>

#include "audio/listening.hpp"
#include "audio/mixer.hpp"
#include "audio/music_stream.hpp"
#include "audio/recordings.hpp"
#include "levels/level_file.hpp"
#include "levels/module_file.hpp"
#include "pilot/pilot.hpp"
#include "sim/world.hpp"
#include "support/paths.hpp"
#include "support/rounds.hpp"

namespace pd::test {
namespace {

constexpr std::size_t stereo_second = 2 * 44100;

const Clips& shipped_clips() {
  static const Clips clips = [] {
    Clips loaded;
    for (std::size_t index = 0; index < sound_count; ++index) {
      const std::string path = sound_path(source_dir() / "assets", static_cast<Sound>(index));
      EXPECT_EQ(load_clip(path, loaded[index]), "") << "`make-sounds assets sounds` makes them all";
    }
    return loaded;
  }();
  return clips;
}

// With every layer in, and on into the second turn of the loop.
struct Recording {
  Samples first_turn;
  Samples next_second = Samples(stereo_second);
};

const Recording& shipped_recording(Music music) {
  static std::map<Music, Recording> pieces;
  const auto [place, is_new] = pieces.try_emplace(music);
  if (!is_new) return place->second;
  if (MusicStream stream(music_path(source_dir() / "assets", music)); stream) {
    place->second.first_turn.resize(2 * stream.frames());
    stream.read(place->second.first_turn, MusicLayers().set());
    stream.read(place->second.next_second, MusicLayers().set());
  }
  return place->second;
}

const Samples& shipped_music(Music music) {
  return shipped_recording(music).first_turn;
}

TEST(Assets, TotalUnderSixteenMegabytes) {
  std::uintmax_t bytes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir() / "assets")) {
    if (entry.path().extension() == ".ogg") bytes += entry.file_size();
  }
  EXPECT_GT(bytes, 0U);
  EXPECT_LT(bytes, 16'000'000U);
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
  const Samples& again = shipped_recording(GetParam()).next_second;
  constexpr std::size_t faded_in = stereo_second / 10;
  EXPECT_TRUE(std::equal(again.begin() + faded_in, again.end(), music.begin() + faded_in));
  for (const int side : {0, 1}) {
    const Samples end = channel_of(std::span(music).last(stereo_second / 50), side);
    const Samples start = channel_of(std::span(again).first(stereo_second / 50), side);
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
    Mixer mixer(clips);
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
  Mixer mixer(shipped_clips());
  for (std::size_t index = 0; index < Voices::most_copies * sound_count; ++index) {
    mixer.play({static_cast<Sound>(index % sound_count), -0.85});
  }
  Samples mix = excerpt(30 * stereo_second, stereo_second / 2);
  mixer.mix(mix);
  EXPECT_LT(peak_in(mix), 0.85);
}

INSTANTIATE_TEST_SUITE_P(Music, Piece, testing::ValuesIn(all_music),
                         [](const auto& piece) { return std::string(name_of(piece.param)); });

// Two experts with the modules that make the most noise, against the boss that `music` is named
// for.
World busy_fight(Music music) {
  const std::filesystem::path campaign = source_dir() / "levels" / "campaign";
  Level level =
      load_level(campaign / "bosses" / (std::string(name_of(music)) + ".toml")).value.value();
  for (const std::string name : {"flak", "mines", "mirror", "moonlet", "phantom", "prism",
                                 "ricochet", "thorns", "thunder", "turncoat", "wake", "wingman"}) {
    apply_module(level, load_module(campaign / "modules" / (name + ".toml")).value.value());
  }
  return start_world(std::make_shared<const Level>(level), {.seed = 1, .players = 2});
}

struct FightMix {
  Samples whole;
  Samples warnings;
  Samples rest;                     // the music and the other effects, ducked as in the whole
  std::vector<std::size_t> onsets;  // of the warnings
};

FightMix mix_of_fight(World world, std::size_t seconds) {
  Clips hushed = shipped_clips();
  for (std::size_t index = 0; index < sound_count; ++index) {
    if (role_of(static_cast<Sound>(index)) < SoundRole::warning) continue;
    std::fill(hushed[index].samples.begin(), hushed[index].samples.end(), 0);
  }
  // The two halves are mixed too quietly for the limiter, which would flatter the warnings.
  const MixSettings quiet{.volumes = {.music = 0.5, .effects = 0.5}};
  Mixer whole(shipped_clips());
  Mixer warnings(shipped_clips(), quiet);
  Mixer rest(hushed, quiet);

  const auto piece =
      std::span(shipped_music(world.level->look.music)).first(seconds * stereo_second);
  FightMix mix{
      {piece.begin(), piece.end()}, Samples(piece.size()), {piece.begin(), piece.end()}, {}};
  Pilots pilots = make_pilots(PilotKind::expert, 1);
  std::minstd_rand random;
  const auto ticks_per_second = static_cast<std::size_t>(to_ticks(1));
  for (std::size_t tick = 0, at = 0; at < piece.size(); ++tick) {
    step(world, fly(pilots, world));
    for_each_playing(world.events, random, [&](const Playing& playing) {
      whole.play(playing);
      rest.play(playing);
      if (role_of(playing.sound) < SoundRole::warning) return;
      warnings.play(playing);
      mix.onsets.push_back(at);
    });
    const std::size_t count = 2 * ((tick + 1) * 44100 / ticks_per_second) - at;
    whole.mix(std::span(mix.whole).subspan(at, count));
    warnings.mix(std::span(mix.warnings).subspan(at, count));
    rest.mix(std::span(mix.rest).subspan(at, count));
    at += count;
  }
  return mix;
}

std::vector<Music> boss_music() {
  std::vector<Music> pieces;
  for (const Music music : all_music) {
    for (const EnemyInfo& info : enemy_table()) {
      if (info.is_boss() && info.name == name_of(music)) pieces.push_back(music);
    }
  }
  pieces.resize(rounds(static_cast<int>(pieces.size())));
  return pieces;
}

// For a loudness meter.
void save_if_asked(const Samples& mix, Music music) {
  const char* folder = std::getenv("PD_MIX_DIR");
  if (folder == nullptr) return;
  std::ofstream(std::filesystem::path(folder) / (std::string(name_of(music)) + ".raw"),
                std::ios::binary)
      .write(reinterpret_cast<const char*>(mix.data()),
             static_cast<std::streamsize>(mix.size() * sizeof(float)));
}

// A sound is masked by what lies near it in pitch, so the margin is taken where the warnings lie.
void expect_clear_warnings(const World& world) {
  constexpr std::size_t window = stereo_second / 5;
  const FightMix mix = mix_of_fight(world, 40);
  save_if_asked(mix.whole, world.level->look.music);
  std::vector<double> margins;
  double least_plain = 100;
  for (const std::size_t at : mix.onsets) {
    if (at + window > mix.whole.size()) continue;
    const auto warning = std::span(mix.warnings).subspan(at, window);
    const auto others = std::span(mix.rest).subspan(at, window);
    margins.push_back(decibels_in(around_two_kilohertz(warning)) -
                      decibels_in(around_two_kilohertz(others)));
    least_plain = std::min(least_plain, decibels_in(warning) - decibels_in(others));
  }
  ASSERT_FALSE(margins.empty());
  const double least = *std::min_element(margins.begin(), margins.end());
  testing::Test::RecordProperty("warnings", std::to_string(margins.size()));
  testing::Test::RecordProperty("least_margin", std::to_string(least));
  testing::Test::RecordProperty("least_plain_margin", std::to_string(least_plain));
  testing::Test::RecordProperty("peak", std::to_string(20 * std::log10(peak_in(mix.whole))));
  EXPECT_GT(least, 0);
  EXPECT_LT(peak_in(mix.whole), 0.85);
}

// Each countdown begins about as the shell before it bursts, which is the worst case.
TEST(ShellFight, NeitherClipsNorDrownsAWarning) {
  Level level;
  level.planet.health = level.satellite.hull = 99;
  level.turrets.emplace_back().ammo = Ammo::shell;
  level.waves = {{.seconds = 35, .bombs = 20, .hulks = 8, .flocks = 8}};
  expect_clear_warnings(start_world(std::make_shared<const Level>(level), {.seed = 1}));
}

struct BossFight : testing::TestWithParam<Music> {};

TEST_P(BossFight, NeitherClipsNorDrownsAWarning) {
  expect_clear_warnings(busy_fight(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Music, BossFight, testing::ValuesIn(boss_music()),
                         [](const auto& piece) { return std::string(name_of(piece.param)); });

}  // namespace
}  // namespace pd::test
