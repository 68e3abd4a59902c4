#pragma once

#include <functional>

#include "editor/document.hpp"
#include "screens/screen.hpp"
#include "ui/question.hpp"

namespace pd {

// Saving, sharing and leaving the editor, with the questions that they put to the player.
class FileActions {
 public:
  FileActions(Context& context, Document& document) : context_(context), document_(document) {}

  void offer_backup();
  void follow_disk();  // once a frame

  void save(const std::function<void()>& then = {});
  void share();
  void leave();

  bool has_given_up_work() const { return given_up_; }

 private:
  void ask(Question question);
  void ask_about_outside_change(const std::function<void()>& then);
  void finish_saving(const std::optional<Problem>& failure, const std::function<void()>& then);
  void reload();
  void offer_ways_to_share();
  void offer_link_and_download();

  Context& context_;
  Document& document_;
  bool given_up_ = false;
};

}  // namespace pd
