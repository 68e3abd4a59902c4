#include <gtest/gtest.h>

#include <set>

#include "audio/playing.hpp"
#include "levels/module_file.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

TEST(FusionSounds, EachShippedFusionHasItsOwnWhichMakesWayForWarnings) {
  std::set<std::string_view> heard{"fusion_fired", "reaction_fired"};
  for (const auto& file :
       std::filesystem::directory_iterator(source_dir() / "levels/campaign/fusions")) {
    const Response does = load_module(file.path()).value.value().reactions.at(0).does;
    Event event{.type = EventType::fusion_fired, .value = static_cast<std::int32_t>(does)};
    EXPECT_TRUE(heard.insert(name_of(sound_of(event))).second) << file.path();
    EXPECT_EQ(role_of(sound_of(event)), SoundRole::noise);
    event.type = EventType::reaction_fired;
    EXPECT_EQ(name_of(sound_of(event)), "reaction_fired");
  }
  EXPECT_EQ(heard.size(), 14U);
}

}  // namespace
}  // namespace pd::test
