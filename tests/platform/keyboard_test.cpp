// Keys as X sends them on real layouts: a place, what the layout prints there, and perhaps text.

#include <gmock/gmock.h>

#include "platform/devices.hpp"
#include "platform/fake_devices.hpp"

namespace pd::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Keyboard : public testing::Test {
 protected:
  Keyboard() { devices.set_keyboard_use(KeyboardUse::text); }

  Controls hold(SDL_Scancode place, int modifiers = 0, SDL_Keycode printed = 0,
                const char* text = nullptr) {
    devices.begin_frame();
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.keysym = {place, printed != 0 ? printed : SDL_GetKeyFromScancode(place),
                        static_cast<Uint16>(modifiers), 0};
    devices.handle(event);
    if (text != nullptr) {
      event = {};
      event.type = SDL_TEXTINPUT;
      SDL_strlcpy(event.text.text, text, sizeof event.text.text);
      devices.handle(event);
    }
    return devices.end_frame(0, {});
  }

  template <class... More>
  Controls tap(SDL_Scancode place, More... more) {
    Controls controls = hold(place, more...);
    push_key(place, false);
    devices.poll(0, {});
    return controls;
  }

  template <class... More>
  std::vector<EditKey> edits(SDL_Scancode place, More... more) {
    std::vector<EditKey> keys;
    for (const Keystroke& stroke : tap(place, more...).keystrokes) keys.push_back(stroke.key);
    return keys;
  }

  ScopedVariable driver{"SDL_VIDEODRIVER", "dummy"};
  Subsystem video{SDL_INIT_VIDEO};
  Devices devices;
};

TEST_F(Keyboard, AnInputMethodsUnfinishedTextArrivesWhole) {
  const std::string unfinished = "わくせいをまもるえいせい";  // more than a plain event holds
  SDL_Event event{};
  event.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(unfinished.c_str())};
  devices.begin_frame();
  devices.handle(event);
  const std::vector<Keystroke> strokes = devices.end_frame(0, {}).keystrokes;
  ASSERT_EQ(strokes.size(), 1U);
  EXPECT_EQ(strokes[0].key, EditKey::composing);
  EXPECT_EQ(strokes[0].text, unfinished);
}

TEST_F(Keyboard, AChordStillFliesButDoesNothingElse) {
  for (const int modifier : {KMOD_LCTRL, KMOD_LALT, KMOD_RALT, KMOD_LGUI}) {
    const Controls retry = tap(SDL_SCANCODE_R, modifier);
    EXPECT_FALSE(retry.pressed.any() || retry.held.any() || retry.any_pressed) << modifier;
    EXPECT_EQ(retry.typed, "");
    EXPECT_FALSE(tap(SDL_SCANCODE_SPACE, modifier).menu.confirm);
  }
  hold(SDL_SCANCODE_S, KMOD_LCTRL);
  for (int frame = 0; frame < 30; ++frame) {
    const Controls& controls = devices.poll(0.02, {});
    EXPECT_TRUE(controls.held[Action::brake]);
    EXPECT_FALSE(controls.menu.down);
  }
}

TEST_F(Keyboard, AModifierThatIsBoundMakesNoChords) {
  EXPECT_EQ(tap(SDL_SCANCODE_LCTRL, KMOD_LCTRL).button_pressed,
            (Button{Device::keyboard, SDL_SCANCODE_LCTRL}));
  devices.set_bindings(from_names({{"fire", {"key Left Ctrl"}}}));
  EXPECT_TRUE(tap(SDL_SCANCODE_ESCAPE, KMOD_LCTRL).pressed[Action::pause]);
}

TEST_F(Keyboard, TheNumberPadPlaysUnlessItsKeyHasAJobOfItsOwn) {
  for (const int lock : {KMOD_NONE, KMOD_NUM}) {
    EXPECT_TRUE(tap(SDL_SCANCODE_KP_8, lock).held[Action::boost]);
    EXPECT_TRUE(tap(SDL_SCANCODE_KP_4, lock).held[Action::aim_left]);
    EXPECT_EQ(tap(SDL_SCANCODE_KP_3, lock).pressed[Action::next_wave], lock == KMOD_NONE);
    EXPECT_EQ(tap(SDL_SCANCODE_KP_7, lock).menu.first, lock == KMOD_NONE);
  }
  devices.set_bindings(from_names({{"fire", {"key Keypad 8"}}}));
  const Controls bound = tap(SDL_SCANCODE_KP_8);
  EXPECT_TRUE(bound.held[Action::fire] && bound.menu.up);
  EXPECT_FALSE(bound.held[Action::boost]);
}

TEST_F(Keyboard, TheNumberPadEitherMovesTheCaretOrTypes) {
  EXPECT_THAT(edits(SDL_SCANCODE_KP_4), ElementsAre(EditKey::left));
  EXPECT_THAT(edits(SDL_SCANCODE_KP_PERIOD), ElementsAre(EditKey::erase));
  EXPECT_THAT(edits(SDL_SCANCODE_KP_7, KMOD_NUM | KMOD_LSHIFT), ElementsAre(EditKey::home));
  EXPECT_THAT(edits(SDL_SCANCODE_KP_4, KMOD_NUM), IsEmpty());
  EXPECT_THAT(edits(SDL_SCANCODE_KP_4, KMOD_NONE, 0, "4"), ElementsAre(EditKey::text));
}

TEST_F(Keyboard, ACapsLockMadeIntoEscIsEsc) {
  const Controls controls = tap(SDL_SCANCODE_CAPSLOCK, KMOD_NONE, SDLK_ESCAPE);
  EXPECT_TRUE(controls.menu.back && controls.pressed[Action::pause]);
}

TEST_F(Keyboard, ShortcutsGoByLetterAndTypeNothing) {
  EXPECT_THAT(edits(SDL_SCANCODE_W, KMOD_LCTRL, 'z'), ElementsAre(EditKey::undo));
  EXPECT_THAT(edits(SDL_SCANCODE_Z, KMOD_LCTRL, 0x44F, "\u044F"), ElementsAre(EditKey::undo));
  EXPECT_THAT(edits(SDL_SCANCODE_Z, KMOD_LCTRL | KMOD_LSHIFT), ElementsAre(EditKey::redo));
  EXPECT_THAT(edits(SDL_SCANCODE_Z, KMOD_LCTRL, ';', ";"), IsEmpty());
  for (const int alt_gr : {int{KMOD_RALT}, KMOD_LCTRL | KMOD_RALT}) {
    EXPECT_THAT(edits(SDL_SCANCODE_Z, alt_gr, 'z', "\u017C"), ElementsAre(EditKey::text));
  }
}

TEST_F(Keyboard, CtrlMakesWordsOfLettersAndSilencesTheRest) {
  EXPECT_THAT(edits(SDL_SCANCODE_LEFT, KMOD_RCTRL), ElementsAre(EditKey::word_left));
  EXPECT_THAT(edits(SDL_SCANCODE_DELETE, KMOD_LCTRL), ElementsAre(EditKey::erase_word));
  EXPECT_THAT(edits(SDL_SCANCODE_DELETE, KMOD_LSHIFT), ElementsAre(EditKey::cut));
  EXPECT_THAT(edits(SDL_SCANCODE_INSERT, KMOD_LCTRL), ElementsAre(EditKey::copy));
  EXPECT_THAT(edits(SDL_SCANCODE_SPACE, KMOD_LCTRL), IsEmpty());
  EXPECT_THAT(edits(SDL_SCANCODE_RETURN, KMOD_LALT), IsEmpty());
}

}  // namespace
}  // namespace pd::test
