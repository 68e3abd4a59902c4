#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

class LanguagesScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "language"; }

  void update() override {
    menu_.begin();
    const Rect body = menu_.page(tr("Language"));
    menu_.list(middle_of(body, input.space(1100, 1700), body.height), {.across = 2});
    menu_.paragraph(
        tr("The translations are model-translated and have not been read by a native speaker."));
    offer(tr(in_context("a language", "Same as the system")), "");
    for (const ListedLanguage& language : context.language.listed()) {
      offer(language.name, language.code);
    }
    if (menu_.back()) screens.close();
    menu_.end();
  }

  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  void offer(std::string_view label, const std::string& code) {
    const bool chosen = profile.settings.language == code;
    if (menu_.chip(label, chosen)) {
      profile.settings.language = code;
      context.language.try_again();
    }
    if (chosen) menu_.focus_by_default();
  }

  Menu menu_{input, feedback};
};

}  // namespace

std::unique_ptr<Screen> make_languages_screen(Context& context) {
  return std::make_unique<LanguagesScreen>(context);
}

}  // namespace pd
