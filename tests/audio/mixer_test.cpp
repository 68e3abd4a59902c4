#include "audio/mixer.hpp"

#include <gtest/gtest.h>

#include "audio/listening.hpp"
#include "math/random.hpp"

namespace pd::test {
namespace {

constexpr Sound shot = sound_of(EventType::shot_fired);
constexpr Sound lock_warning = sound_of(EventType::turret_locked);
constexpr double effect_hz = 1000;
constexpr double music_hz = 3000;

Clip tone_clip(double hz, double amplitude, double seconds = 1) {
  Clip clip;
  for (const float sample : sine_wave(hz, amplitude * 32767, seconds)) {
    clip.samples.push_back(static_cast<std::int16_t>(sample));
  }
  return clip;
}

// Every effect is a second of one tone, and the music is another tone.
struct Mixing : testing::Test {
  Clips clips;
  Mixer mixer{clips};

  Mixing() { clips.fill(tone_clip(effect_hz, 0.2)); }

  Clip& clip_of(Sound sound) { return clips[static_cast<std::size_t>(sound)]; }

  Samples listen(double seconds, double music_amplitude = 0, int channel = 0) {
    Samples mix = sine_wave(music_hz, music_amplitude, seconds, 44100, 2);
    mixer.mix(mix);
    return channel_of(mix, channel);
  }

  // Of the music, once `seconds` have passed.
  double music_after(double seconds) {
    listen(seconds, 0.3);
    return amplitude_at(listen(0.1, 0.3), music_hz);
  }
};

TEST_F(Mixing, ASoundIsLouderOnItsOwnSideAndKeepsItsPower) {
  mixer.play({shot, -0.8});
  listen(0.1);
  const double left = amplitude_at(listen(0.1, 0, 0), effect_hz);
  const double right = amplitude_at(listen(0.1, 0, 1), effect_hz);
  EXPECT_NEAR(left / right, 3, 0.01);
  EXPECT_NEAR(left * left + right * right, 2 * 0.2 * 0.2, 0.001);
}

TEST_F(Mixing, ASoundAnOctaveUpIsHalfAsLong) {
  mixer.play({shot, 0, 12});
  EXPECT_NEAR(amplitude_at(listen(0.5), 2 * effect_hz), 0.2, 0.003);
  listen(0.01);
  EXPECT_LT(peak_in(listen(0.5)), 1e-6);
}

TEST_F(Mixing, NothingClipsWithEverySoundAtFullScale) {
  clips.fill(tone_clip(effect_hz, 1));
  Random random{1};
  double peak = 0;
  for (int turn = 0; turn < 300; ++turn) {
    for (int count = turn % 50 == 0 ? 60 : random.below(2); count > 0; --count) {
      const auto sound = static_cast<Sound>(random.below(sound_count));
      mixer.play({sound, random.between(-1, 1)});
    }
    peak = std::max(peak, peak_in(listen(random.between(0.001, 0.02), 1, turn % 2)));
  }
  EXPECT_LT(peak, 0.85);
  EXPECT_GT(peak, 0.8);
}

TEST_F(Mixing, AnOverloadIsTurnedDownRatherThanDistorted) {
  clip_of(shot) = tone_clip(effect_hz, 1);
  for (int copy = 0; copy < 3; ++copy) mixer.play({shot});
  listen(0.1);
  const Samples heard = listen(0.2);
  EXPECT_GT(amplitude_at(heard, effect_hz), 0.8);
  EXPECT_LT(amplitude_at(heard, 3 * effect_hz), 0.001);
}

TEST_F(Mixing, EveryWarningGetsAChannelAndKeepsItWhenAllAreBusy) {
  const std::array warnings{EventType::turret_locked,   EventType::missile_announced,
                            EventType::missile_closing, EventType::gun_knocked_out,
                            EventType::gun_restored,    EventType::planet_low,
                            EventType::boss_warned,     EventType::shell_locked};
  for (const EventType type : warnings) {
    clips.fill(tone_clip(effect_hz, 0.005, 0.3));
    clip_of(sound_of(type)) = tone_clip(2000, 0.2, 0.3);
    const auto play_all_others = [&] {
      for (std::size_t index = 0; index < 8 * sound_count; ++index) {
        const auto other = static_cast<Sound>(index % sound_count);
        if (usual_sound(other) != sound_of(type)) mixer.play({other});
      }
    };
    play_all_others();
    mixer.play({sound_of(type)});
    listen(0.05);
    play_all_others();
    EXPECT_NEAR(amplitude_at(listen(0.1), 2000), 0.2, 0.01) << name_of(type);
    listen(0.3);
  }
}

TEST_F(Mixing, AnInterruptedSoundDoesNotClick) {
  clip_of(shot) = tone_clip(25, 0.2);
  for (int copy = 0; copy < Voices::most_copies; ++copy) mixer.play({shot});
  Samples heard = listen(0.01);  // a quarter of a cycle, so each copy is at its crest
  mixer.play({shot});
  const Samples after = listen(0.05);
  heard.insert(heard.end(), after.begin(), after.end());
  EXPECT_LT(largest_step_in(heard), 0.01);
}

TEST_F(Mixing, TheMusicMakesWayForAWarningButNotForAShot) {
  const double usual = music_after(0.1);
  mixer.play({shot});
  EXPECT_NEAR(music_after(0.1), usual, 0.001);
  mixer.play({lock_warning});
  EXPECT_LT(music_after(0.03), 0.6 * usual);
  EXPECT_NEAR(music_after(1.5), usual, 0.001);
}

TEST_F(Mixing, AKnockOutAndAPauseEachMuffleTheMusicForTheirLength) {
  const double usual = music_after(0.1);
  mixer.play({sound_of(EventType::gun_knocked_out)});
  EXPECT_LT(music_after(0.1), 0.05 * usual);
  EXPECT_NEAR(music_after(2), usual, 0.001);
  mixer.set({.paused = true});
  EXPECT_LT(music_after(0.1), 0.05 * usual);
  mixer.set({});
  EXPECT_NEAR(music_after(1), usual, 0.001);
}

TEST_F(Mixing, TheMusicFadesOutGradually) {
  const double usual = music_after(0.1);
  mixer.set({.music_on = false});
  EXPECT_NEAR(music_after(0.05), 0.55 * usual, 0.1 * usual);
  EXPECT_FALSE(mixer.music_has_faded());
  EXPECT_LT(music_after(0.3), 1e-6);
  EXPECT_TRUE(mixer.music_has_faded());
}

TEST_F(Mixing, EachVolumeRulesOnlyItsOwnSound) {
  const auto levels_at = [this](Volumes volumes) {
    mixer.set({volumes});
    listen(1.1);
    mixer.play({shot});
    listen(0.1, 0.3);
    const Samples heard = listen(0.1, 0.3);
    return Vec2{amplitude_at(heard, music_hz), amplitude_at(heard, effect_hz)};
  };
  const Vec2 full = levels_at({});
  EXPECT_LT(glm::length(levels_at({.music = 0}) / full - Vec2{0, 1}), 0.001);
  EXPECT_LT(glm::length(levels_at({.effects = 0}) / full - Vec2{1, 0}), 0.001);
  EXPECT_LT(glm::length(levels_at({.master = 0.5}) / full - Vec2{0.25, 0.25}), 0.001);
  EXPECT_EQ(levels_at({.master = 0}), Vec2(0, 0));
  EXPECT_LT(glm::length(levels_at({7, 7, 7}) / full - Vec2{1, 1}), 0.001);
}

TEST_F(Mixing, WithEffectsOffTheMusicDoesNotDipForThem) {
  mixer.set({.volumes = {.effects = 0}});
  const double usual = music_after(0.1);
  mixer.play({lock_warning});
  EXPECT_NEAR(music_after(0.1), usual, 0.001);
}

std::vector<Playing> cues_of(const std::vector<Event>& events, std::minstd_rand& random) {
  std::vector<Playing> playings;
  for_each_playing(events, random, [&](const Playing& playing) { playings.push_back(playing); });
  return playings;
}

TEST(Cues, AnEventIsPannedByItsPlaceButNeverToOneEarAlone) {
  const auto pan_at = [](double x) { return playing_for(Event{.position = {x, 100}}, 0).pan; };
  EXPECT_EQ(pan_at(0), 0);
  EXPECT_LT(pan_at(-300), -0.2);
  EXPECT_GT(pan_at(900), pan_at(300));
  EXPECT_LT(pan_at(5000), 0.9);
}

TEST(Cues, ChainsAndTheMultiplierClimbInPitch) {
  const auto pitch = [](EventType type, int value, double chance) {
    return playing_for(Event{.type = type, .value = value}, chance).semitones;
  };
  for (int step = 2; step < 8; ++step) {
    EXPECT_GT(pitch(EventType::bomb_destroyed, step - 1, -1),
              pitch(EventType::bomb_destroyed, step - 2, 1));
    EXPECT_GT(pitch(EventType::multiplier_raised, step + 1, -1),
              pitch(EventType::multiplier_raised, step, 1));
  }
  EXPECT_LT(pitch(EventType::bomb_destroyed, 1000, 1), 18);
}

TEST(Cues, ShotsDifferInPitch) {
  std::minstd_rand random;
  const std::vector<Event> tick{{.type = EventType::shot_fired}};
  const double first = cues_of(tick, random).at(0).semitones;
  EXPECT_NE(cues_of(tick, random).at(0).semitones, first);
}

TEST(Cues, AnEnemyHasItsOwnSoundOrElseTheEventsUsualOne) {
  const auto heard = [](EventType type, EnemyKind kind) {
    return name_of(playing_for(Event{.type = type, .kind = kind}, 0).sound);
  };
  EXPECT_EQ(heard(EventType::turret_fired, EnemyKind::battery), "battery_fired");
  EXPECT_EQ(heard(EventType::enemy_entered, EnemyKind::mine), "mine_laid");
  EXPECT_EQ(heard(EventType::turret_fired, EnemyKind::turret), "turret_fired");
  EXPECT_EQ(heard(EventType::graze, EnemyKind::battery), "graze");
  for (const EnemySound& own : enemy_sounds) EXPECT_EQ(heard(own.type, own.kind), own.name);
}

TEST(Cues, TwoKindsOfEnemyInOneTickAreBothHeard) {
  std::minstd_rand random;
  const Event gunship{.type = EventType::enemy_announced, .kind = EnemyKind::gunship};
  const Event warden{.type = EventType::enemy_announced, .kind = EnemyKind::warden};
  EXPECT_EQ(cues_of({gunship, warden, gunship}, random).size(), 2U);
}

TEST(Cues, CopiesInOneTickSoundOnceUnlessTheyAreWarnings) {
  std::minstd_rand random;
  EXPECT_EQ(cues_of(std::vector(24, Event{.type = EventType::shield_repaired}), random).size(), 1U);
  EXPECT_EQ(cues_of(std::vector(2, Event{.type = EventType::turret_locked}), random).size(), 2U);
}

}  // namespace
}  // namespace pd::test
