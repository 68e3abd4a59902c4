#include "fuzz/fuzzing.hpp"

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "io/text.hpp"
#include "levels/campaign_file.hpp"
#include "levels/level_tables.hpp"
#include "pilot/pilot.hpp"
#include "support/random_level.hpp"

namespace pd::test {
namespace {

// A tick costs 10, and more for each thing that moves in it: 15 seconds of an empty sky.
constexpr std::size_t play_budget = 18'000;

struct PushToAnEnd {
  Random& random;

  void operator()(const NumberKey& key) const {
    const double between = random.between(key.min, key.max);
    *key.value = random.chance(0.4) ? between : random.chance(0.5) ? key.min : key.max;
  }
  void operator()(const WholeKey& key) const {
    *key.value = random.chance(0.5) ? key.min : key.max;
  }
  void operator()(const FlagKey& key) const { *key.value = !*key.value; }
  void operator()(const TextKey& key) const { *key.value += "\"\u6708"; }
  void operator()(const PointKey& key) const { *key.value *= random.between(-1.2, 1.2); }
  void operator()(const WordKey& key) const { key.set(random.bits() % key.words.size()); }
};

}  // namespace

void require(bool holds, const char* rule) {
  if (holds) return;
  std::fprintf(stderr, "broken rule: %s\n", rule);
  std::abort();
}

void require_plain(std::string_view message) {
  require(is_utf8(message) && !has_control(message), "messages are plain text");
}

void require_plain(const Problems& problems) {
  for (const Problem& problem : problems) require_plain(describe(problem));
}

const RunPlan& shipped_campaign() {
  static const RunPlan plan = load_campaign(PD_CAMPAIGN_DIR, Twists::included).value.value();
  return plan;
}

void play_briefly(RunPlan plan, Random& random) {
  plan.seed = random.bits();
  plan.difficulty = static_cast<Difficulty>(random.below(3));
  plan.players = random.chance(0.25) ? 2 : 1;
  Pilots pilots = make_pilots(static_cast<PilotKind>(random.below(pilot_names.size())), plan.seed);
  Run run = start_run(std::move(plan));
  const World& world = run.world;
  for (std::size_t cost = 0; cost < play_budget && !is_over(run);) {
    TickInput input = fly(pilots, world);
    if (is_choosing(run)) input.choice = static_cast<std::uint8_t>(random.below(4));
    step(run, input);
    require(all_finite(world), "every position is finite");
    require(score_of(run) >= 0, "the score is not negative");
    require(world.bombs.size() + world.blasts.size() <= max_bombs &&
                world.missiles.size() <= max_missiles &&
                world.turret_shots.size() <= max_turret_shots &&
                world.enemies.size() <= max_enemies + max_motes,
            "live objects stay within their limits");
    cost += 10 + world.bombs.size() / 4 + world.turrets.size() + 4 * world.missiles.size() +
            world.enemies.size();
  }
}

void mutate_values(Level& level, Random& random) {
  if (level.waves.empty() || random.chance(0.1)) {
    level = random_level(random);
    for (Wave& wave : level.waves) wave.rest_seconds = 0;
    for (TurretRules& turret : level.turrets) turret.start_seconds = 0;
  }
  const std::vector<KeyTable> tables = tables_of(level);
  for (int changes = 1 + random.below(6); changes > 0; --changes) {
    const std::vector<Key>& keys = tables[random.bits() % tables.size()].keys;
    std::visit(PushToAnEnd{random}, keys[random.bits() % keys.size()].slot);
  }
}

std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

std::size_t hand_back(std::string_view bytes, std::uint8_t* data, std::size_t room) {
  return bytes.copy(reinterpret_cast<char*>(data), room);
}

}  // namespace pd::test
