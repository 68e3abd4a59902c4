// Long and careless use. For the full eight hours of attract mode:
//
//   PD_ATTRACT_HOURS=8 build/screens_tests --gtest_filter='Endurance.Attract*'

#include <SDL_stdinc.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <iostream>
#include <set>

#include "screens/sitting.hpp"
#include "support/heap.hpp"
#include "support/rounds.hpp"

namespace pd::test {
namespace {

class Endurance : public testing::Test, protected Sitting {
 protected:
  struct Showing {
    std::string level;
    std::uint64_t seed = 0;
    bool cleared = false;
  };

  // One level of attract mode and the cards after it, in frames of a tenth of a second.
  Showing watch_one_showing() {
    Showing showing{world().level->name, world().setup.seed};
    bool on_cards = false;
    for (int frames = 0; frames < 3000; ++frames, ++attract_frames) {
      frame({}, 0.1);
      if (frames % 50 == 0) draw();
      const World* shown = context().screens.world();
      if (shown != nullptr && on_cards) return showing;
      on_cards = shown == nullptr;
      if (shown != nullptr) showing.cleared = shown->outcome == Outcome::cleared;
    }
    ADD_FAILURE() << "stuck for five minutes on " << showing.level;
    return showing;
  }

  // By the keys that anyone would try.
  bool find_the_title() {
    for (int attempt = 0; attempt < 40 && screen() != "title"; ++attempt) {
      wait(0.7);
      if (screen() == "play") {
        frame(pressing(Action::pause));
      } else if (screen() == "question" && (find("Yes, leave it") || find("Discard them"))) {
        frame(pressing(&MenuPresses::confirm));
      } else if (screen() == "pause" || context().feedback.focused_label == "Main menu") {
        if (!choose("Main menu")) wait(2);
      } else {
        Controls back = pressing(&MenuPresses::back);
        back.last_device = Device::gamepad;  // a keyboard's Esc reaches the editor as a keystroke
        frame(back);
      }
    }
    return screen() == "title";
  }

  bool reach_victory() {
    bool on_course = choose("ARCADE");
    for (int level = 0; level < 3 && on_course; ++level) {
      on_course = reach_results("level cleared");
      frame(pressing(&MenuPresses::confirm));
    }
    return screen() == "victory";
  }

  // Chance alone seldom reaches the deeper screens, so some rounds begin on them.
  bool take_head_start(int round) {
    if (round == 0) return reach_victory();
    if (round == 1) return choose("OPTIONS") && choose("Controls");
    if (round == 2) return choose("LEVEL SELECT") && choose("More levels");
    if (round == 3) return choose("LEVEL SELECT") && choose("Practice");
    if (round != 5 && round != 6) return true;
    frame(dropping(save_level(round == 5 ? quick_loss : easy_win)));
    return round == 5 ? reach_results("game over")
                      : reach_results("level cleared") && choose("Enter initials");
  }

  int attract_frames = 0;
};

TEST_F(Endurance, SteadyPlayAllocatesNothing) {
  launch.saves_in_background = true;
  for (const auto& [level, language] : {std::pair{"1", "en"}, {"2", "ja"}, {"3", "ru"}}) {
    settings.language = language;
    settings.difficulty = Difficulty::easy;
    start(Opening::level, level);
    Pilot pilot = make_pilot(PilotKind::expert, 1);
    const auto play = [&](int frames) {
      for (int i = 0; i < frames; ++i) {
        const Input input = fly(pilot, world());
        Controls controls = input.fire ? pressing(Action::fire) : Controls{};
        controls.held.set(Action::boost, input.throttle == Throttle::boost);
        controls.held.set(Action::brake, input.throttle == Throttle::brake);
        controls.stick = {aim_direction(input.aim).x, aim_direction(input.aim).y};
        controls.pressed.set(Action::xray, i % 600 == 300);
        frame(controls);
        if (i % 30 == 0) draw();
      }
    };
    const std::int64_t at_start = allocations_by_this_thread();
    play(60);
    const std::int64_t warm = allocations_by_this_thread();
    play(45 * 60);
    EXPECT_EQ(allocations_by_this_thread() - warm, 0) << "level " << level;
    EXPECT_GT(at_start, 0);  // the counter counts
    EXPECT_EQ(screen(), "play");
    EXPECT_GT(world().score.kills, 10);
    quit();
    std::filesystem::remove(data_dir() / "runs.toml");  // or the next start asks about this run
  }
}

TEST_F(Endurance, AttractShowsTheLevelsInTurnOnFreshSeedsAndDoesNotGrow) {
  const char* asked = std::getenv("PD_ATTRACT_HOURS");
  const double hours = asked != nullptr ? std::strtod(asked, nullptr) : 0;
  start(Opening::attract);
  std::vector<std::uint64_t> seeds;
  seeds.reserve(10'000);
  int cleared = 0;
  const auto watch_lap = [&](const char* boss) {
    for (const char* level : {"Orbit", "Moon", "Seeker", boss}) {
      const Showing showing = watch_one_showing();
      EXPECT_EQ(showing.level, level);
      EXPECT_THAT(seeds, testing::Not(testing::Contains(showing.seed)));
      seeds.push_back(showing.seed);
      cleared += showing.cleared ? 1 : 0;
    }
  };
  const std::array bosses{"Fortress", "Carrier", "Hive", "Duellists", "Serpent", "Oracle"};
  for (const char* boss : bosses) watch_lap(boss);  // fills the caches
  const std::int64_t bytes = bytes_in_use();
  const int sdl_blocks = SDL_GetNumAllocations();
  for (std::size_t lap = 0; (lap < 2 || attract_frames < hours * 36'000) && !HasFailure(); ++lap)
    watch_lap(bosses[lap % bosses.size()]);

  EXPECT_EQ(screen(), "attract");
  EXPECT_GT(bytes, 0);
  EXPECT_GT(cleared, seeds.size() / 2);
  EXPECT_LE(bytes_in_use() - bytes, 4096);              // less than one world
  EXPECT_LE(SDL_GetNumAllocations() - sdl_blocks, 64);  // the font caches a few more letters
  if (asked == nullptr) return;
  std::cout << attract_frames / 36'000.0 << " hours, " << seeds.size() << " levels, " << cleared
            << " cleared; since the first round " << bytes_in_use() - bytes << " more bytes and "
            << SDL_GetNumAllocations() - sdl_blocks << " more SDL blocks\n";
}

Controls careless_controls(Random& random) {
  constexpr std::array keys{&MenuPresses::up,      &MenuPresses::down,  &MenuPresses::down,
                            &MenuPresses::left,    &MenuPresses::right, &MenuPresses::confirm,
                            &MenuPresses::confirm, &MenuPresses::erase};
  Controls controls;
  if (random.chance(0.5)) controls = pressing(keys[random.below(keys.size())]);
  if (random.chance(0.06)) controls.menu.back = true;
  for (const Action action : all_actions) {
    controls.pressed.set(action, random.chance(0.006));
    controls.held.set(action, controls.pressed[action] || random.chance(0.1));
  }
  controls.pointer.x = random.between(-50, 1970);
  controls.pointer.y = random.between(-50, 1130);
  controls.pointer.moved = random.chance(0.2);
  controls.pointer.clicked = random.chance(0.2);
  controls.pointer.held = controls.pointer.clicked || random.chance(0.3);
  controls.pointer.wheel = random.chance(0.05) ? random.below(7) - 3 : 0;
  if (random.chance(0.2)) controls.stick.x = random.between(-1, 1);
  if (random.chance(0.05))
    controls.typed = std::string(1, static_cast<char>('!' + random.below(94)));
  if (random.chance(0.2)) controls.button_pressed = Button{Device::keyboard, 4 + random.below(60)};
  controls.last_device = static_cast<Device>(random.below(3));
  controls.focus_lost = random.chance(0.003);
  controls.pad_unplugged = random.chance(0.003);
  return controls;
}

TEST_F(Endurance, RandomInputBreaksNoScreenAndTheTitleCanAlwaysBeReached) {
  replace_arcade_levels(easy_win);
  put_bytes(data_dir() / "levels" / "broken.toml", "name = ");
  put_bytes(data_dir() / "levels" / "lost.toml", "name = \"Lost\"\n" + std::string(quick_loss));
  std::set<std::string, std::less<>> visited;
  Random random{2026};
  for (int round = 0; round < rounds(80); ++round) {
    launch.kiosk = round % 8 == 7;
    settings = {.one_button = round % 5 == 4};
    if (round == 40) std::filesystem::remove(data_dir() / "scores.toml");  // it fills with ties
    // A head start must not be asked about a run that an earlier round left waiting.
    if (round % 40 <= 6) std::filesystem::remove(data_dir() / "runs.toml");
    start(round % 10 == 9 ? Opening::attract : Opening::title);
    ASSERT_TRUE(take_head_start(round % 40)) << "round " << round;
    for (int step = 0; step < 600; ++step) {
      Controls controls = careless_controls(random);
      if (random.chance(0.001)) controls = dropping(save_level(quick_loss));
      const double seconds = random.between(0, 0.25);
      const bool unseen = visited.emplace(screen()).second;
      if (unseen || random.chance(0.01)) draw();
      frame(controls, seconds);
    }
    game().settings().one_button = false;
    const std::string from(screen());
    ASSERT_TRUE(find_the_title()) << "round " << round << ": from " << from << " to " << screen();
    quit();
  }
  if (rounds(80) < 80) return;  // too few for chance to reach every screen
  EXPECT_THAT(visited,
              testing::IsSupersetOf({"title", "attract", "level select", "more levels", "practice",
                                     "play", "pause", "level cleared", "game over", "victory",
                                     "initials", "high scores", "how to play", "options",
                                     "controls", "replays", "replay"}));
}

}  // namespace
}  // namespace pd::test
