#include "platform/bindings.hpp"

#include <SDL_scancode.h>
#include <gtest/gtest.h>

namespace pd {
namespace {

TEST(Bindings, NoDefaultsConflict) {
  const Bindings bindings = default_bindings();
  for (const Action action : all_actions) {
    for (const std::optional<Button>& button : bindings[action]) {
      EXPECT_FALSE(button && conflict(bindings, action, *button)) << action_label(action).view();
    }
  }
}

TEST(Bindings, APlaceWithTwoActionsConflictsBothWays) {
  const Bindings bindings = from_names({{"retry", {"key W"}}});
  const Button w{Device::keyboard, SDL_SCANCODE_W};
  EXPECT_EQ(conflict(bindings, Action::retry, w), Action::boost);
  EXPECT_EQ(conflict(bindings, Action::boost, w), Action::retry);
}

TEST(Bindings, ANewActionGivesWayUnlessThePlayerStoredItToo) {
  const BindingNames older{{"fire", {"key Left Shift", "pad right shoulder"}}};
  EXPECT_EQ(to_names(from_names(older)).at("decoy"), std::vector<std::string>{"mouse wheel"});
  BindingNames chosen = older;
  chosen["decoy"] = {"key Left Shift"};
  EXPECT_EQ(to_names(from_names(chosen)).at("decoy"), chosen["decoy"]);
}

TEST(Bindings, TheDefaultsHaveTheirDocumentedNames) {
  const BindingNames names = to_names(default_bindings());
  using Names = std::vector<std::string>;
  EXPECT_EQ(names.at("fire"), (Names{"key Space", "mouse left", "pad right trigger", "pad a"}));
  EXPECT_EQ(names.at("brake"), (Names{"key S", "key Down", "mouse middle", "pad left shoulder"}));
  EXPECT_EQ(from_names(names), default_bindings());
}

TEST(Bindings, EveryKeySurvivesBeingNamedEvenIfSdlHasNoNameForIt) {
  for (int code = 1; code < SDL_NUM_SCANCODES; ++code) {
    Bindings bindings = default_bindings();
    bindings[Action::fire][0] = Button{Device::keyboard, code};
    EXPECT_EQ(from_names(to_names(bindings)), bindings) << code;
  }
}

TEST(Bindings, NamesAreReadInAnyLetterCase) {
  EXPECT_EQ(from_names({{"fire", {"KEY space", "Mouse Left", "Pad Right Trigger", "pad A"}}}),
            default_bindings());
}

TEST(Bindings, AnEmptyListUnbindsAnAction) {
  EXPECT_EQ(from_names({{"retry", {}}})[Action::retry], Slots{});
}

TEST(Bindings, AListWithAProblemIsNamedAndKeepsTheDefaults) {
  const BindingNames::value_type bad[] = {{"fire", {"key J", "key Nonsense"}},
                                          {"fire", {"scancode 9999"}},
                                          {"fire", {"scancode 12x"}},
                                          {"fire", {""}},
                                          {"fire", {"key A", "key B", "key C"}},
                                          {"jump", {"key J"}}};
  for (const auto& entry : bad) {
    EXPECT_NE(binding_problem(entry.first, entry.second), "");
    EXPECT_EQ(from_names({entry}), default_bindings());
  }
  EXPECT_EQ(binding_problem("fire", {"key J"}), "");
}

TEST(Bindings, PromptsFollowTheDevice) {
  const Bindings bindings = default_bindings();
  EXPECT_EQ(prompt_label(bindings, Action::boost, Device::keyboard), "W");
  EXPECT_EQ(prompt_label(bindings, Action::boost, Device::mouse), "Right click");
  EXPECT_EQ(prompt_label(bindings, Action::boost, Device::gamepad), "LT");
  EXPECT_EQ(prompt_label(bindings, Action::pause, Device::mouse), "Esc");
  EXPECT_EQ(prompt_label(bindings, Action::frame_graph, Device::gamepad), "");
}

}  // namespace
}  // namespace pd
