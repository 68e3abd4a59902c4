#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

namespace pd {

class Canvas;
class Profile;
class ScreenStack;
struct Context;
struct Feedback;
struct FrameInput;
struct RunStarter;
struct World;

// One page of the game. Only the top screen is updated and drawn, and it is always updated before
// it is drawn.
class Screen {
 public:
  explicit Screen(Context& shared);
  virtual ~Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  // For the log and the window's title. What the game must know of a screen, it asks below.
  virtual std::string_view name() const = 0;
  virtual void update() = 0;

  // What lies behind the page: by default the dimmed backdrop. It stays still in transitions.
  virtual void draw_behind(Canvas& canvas);
  // The page itself, which fades and slides in.
  virtual void draw(Canvas& canvas) = 0;

  // The screen has come to the top, for the first time or again.
  virtual void on_show() {}
  // The screen is about to go, or the program to end: save what must not be lost.
  virtual void on_close() {}

  // The world that this screen plays, if any. Its music is heard, muffled under other screens.
  virtual const World* world() const { return nullptr; }

  // True while the backdrop should be in full view, beside the logo.
  virtual bool shows_title() const { return false; }

  // True while a satellite is being flown, so that fingers are controls and not a pointer.
  virtual bool is_in_play() const { return false; }

  // False for one that is too dense for it, as the editor is.
  virtual bool has_large_layout() const { return true; }

  virtual bool sets_up_a_stick() const { return false; }

  // True of a screen that moves on by itself, which a kiosk therefore leaves alone.
  virtual bool runs_unattended() const { return false; }

 protected:
  // Makes the page slide in afresh, like a new screen.
  void turn_page();

  Context& context;  // for opening other screens
  const FrameInput& input;
  Feedback& feedback;
  Profile& profile;
  RunStarter& starter;
  ScreenStack& screens;
};

// Changes take effect between updates, so a screen may close itself.
class ScreenStack {
 public:
  void open(std::unique_ptr<Screen> screen);
  void close();  // the top one; the bottom one stays
  void replace(std::unique_ptr<Screen> screen);
  void close_all();  // down to the bottom one

  // Makes the changes asked for; false if there were none.
  bool apply();

  Screen& top() const { return *screens_.back(); }
  bool is_on_title() const { return screens_.size() == 1; }
  Screen& under(const Screen& screen) const;  // which is open, and not the bottom one
  const World* world() const;                 // of the highest screen that has one

 private:
  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> opening_;
  std::size_t closing_ = 0;
};

}  // namespace pd
