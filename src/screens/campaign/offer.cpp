#include <fmt/format.h>

#include <memory>
#include <optional>
#include <vector>

#include "play/session.hpp"
#include "scene/player/satellites.hpp"
#include "screens/campaign/journey_view.hpp"
#include "screens/campaign/offer_card.hpp"
#include "screens/context.hpp"
#include "screens/front/players.hpp"
#include "screens/screens.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

// So that a second press, meant for the page before, chooses nothing.
constexpr double offer_guard_seconds = 0.45;

constexpr Rect offer_cards{page_body.x, page_body.y, page_body.width, 630};
constexpr Rect offer_status{page_body.x, 848, page_body.width, 92};

// Between stages: a module or a repair, and then the next sector.
class OfferScreen final : public Screen {
 public:
  OfferScreen(Context& shared, Session& session, const Journey& journey)
      : Screen(shared), session_(session), journey_(journey) {}

  std::string_view name() const override { return of_sectors_ ? "sector choice" : "module choice"; }
  void on_show() override;
  void update() override;
  void draw_behind(Canvas& canvas) override;
  void draw(Canvas& canvas) override;

 private:
  bool takes_turns() const { return session_.crew().has_two_people(); }
  void take(std::size_t choice);
  Rect card_rect(std::size_t index) const;
  std::string subtitle() const;
  std::string outlook() const;
  void draw_status(Canvas& canvas) const;

  Session& session_;
  const Journey& journey_;
  FrameInput own_ = input;  // of the player whose turn it is
  Menu menu_{own_, feedback};
  bool of_sectors_ = false;
  std::vector<OfferCard> cards_;
  std::vector<double> glows_;
  World next_;  // as a stage would start now, for its hull and health
  std::string subtitle_;
  std::string outlook_;
};

// The menu over it may have started the run again, or wound it back into a stage.
void OfferScreen::on_show() {
  if (!is_choosing(session_.run())) return screens.close();
  menu_.restart();
  of_sectors_ = journey_.offer.front().kind == ChoiceKind::sector;
  cards_.clear();
  for (const Choice& choice : journey_.offer) {
    cards_.emplace_back(journey_, choice, profile.achievements());
  }
  glows_.assign(cards_.size(), 0);
  Setup setup = session_.world().setup;
  setup.players = static_cast<std::uint8_t>(session_.world().satellites.size());
  setup.hull_lost = journey_.hull_lost;
  setup.health_lost = journey_.health_lost;
  const std::size_t stage = of_sectors_ ? journey_.offer.front().index : journey_.route.back();
  next_ = start_world(std::make_shared<const Level>(level_for(journey_, stage)), setup);
  subtitle_ = subtitle();
  outlook_ = outlook();
}

std::string OfferScreen::subtitle() const {
  const std::size_t act = act_step_of(*journey_.campaign, journey_.route.size()).act;
  return fmt::format("Act {}: {}", act + 1, journey_.campaign->acts[act].name);
}

// What is worth knowing before this choice.
std::string OfferScreen::outlook() const {
  const Campaign& campaign = *journey_.campaign;
  const ActStep next = act_step_of(campaign, journey_.route.size());
  if (const Act& act = campaign.acts[next.act]; next.step == act.sectors) {
    const Level& boss = *campaign.stages[act.boss].level;
    return fmt::format("Next: the {}. {}", boss.name, boss.description);
  }
  if (const Module* twist = journey_.twist) {
    return fmt::format("Today's twist, {}: {}", twist->name, twist->description);
  }
  return of_sectors_ ? "Damage carries over. The harder way pays more."
                     : "A module stays with you for the whole run.";
}

Rect OfferScreen::card_rect(std::size_t index) const {
  constexpr double gap = 26;
  const double pitch = (offer_cards.width + gap) / static_cast<double>(cards_.size());
  return {offer_cards.x + pitch * static_cast<double>(index), offer_cards.y, pitch - gap,
          offer_cards.height};
}

void OfferScreen::update() {
  if (!is_choosing(session_.run())) return;
  if (input.controls.pad_unplugged) return screens.open(make_pause_screen(context, session_));
  if (ask_for_partner(context, session_)) return;
  own_ = takes_turns() ? own_input(input, starter.party, chooser(session_.run())) : input;
  own_.controls.menu.back = input.controls.menu.back;  // either may open the menu
  std::optional<std::size_t> taken;
  session_.linger();
  menu_.begin(input.screen_seconds > offer_guard_seconds);
  for (std::size_t i = 0; i < cards_.size(); ++i) {
    if (menu_.at(card_rect(i)).area(cards_[i].name())) taken = i;
    menu_.hint(outlook_);
    glows_[i] = menu_.focus_glow();
    cards_[i].advance(input.seconds);
  }
  if (menu_.back("Menu")) screens.open(make_pause_screen(context, session_));
  menu_.end();
  if (taken) take(*taken);
}

void OfferScreen::take(std::size_t choice) {
  session_.choose(choice);
  if (is_choosing(session_.run())) {
    return screens.replace(std::make_unique<OfferScreen>(context, session_, journey_));
  }
  feedback.audio.play(InterfaceSound::start);
  screens.close();
}

void OfferScreen::draw_behind(Canvas& canvas) {
  context.backdrop.draw(canvas);
}

void OfferScreen::draw(Canvas& canvas) {
  draw_page_heading(canvas, of_sectors_ ? "WHERE NEXT?" : "TAKE ONE");
  const double seconds = input.screen_seconds;
  if (takes_turns()) {
    const Player player = chooser(session_.run());
    const Color colour = player == 0 ? canvas.palette().player : canvas.palette().partner;
    {
      const auto sized = canvas.moved({page_body.x + 16, 36}, 14 / player_tag_radius(canvas));
      draw_player_tag(canvas, player, {0, 0});
    }
    canvas.text(fmt::format("Player {} chooses", player + 1), {page_body.x + 46, 36},
                {.size = 34, .color = colour, .bold = true});
  }
  canvas.text(subtitle_, {page_body.right(), 46},
              {.size = 28, .color = canvas.palette().text, .align = Align::right});
  draw_route(canvas, *journey_.campaign, journey_.route.size(), {900, 72, 910, 76}, seconds);
  for (std::size_t i = 0; i < cards_.size(); ++i) {
    const double dealt = eased_in(seconds, 0.08 * static_cast<double>(i), 0.35);
    const auto rising = canvas.moved({0, 30 * (1 - dealt)});
    const auto fading = canvas.with_opacity(dealt);
    cards_[i].draw(canvas, card_rect(i), glows_[i], seconds);
  }
  draw_status(canvas);
  menu_.draw(canvas);
}

void OfferScreen::draw_status(Canvas& canvas) const {
  const Palette& palette = canvas.palette();
  draw_plate(canvas, offer_status);
  Vec2 at{offer_status.x + 30, offer_status.centre().y};
  const auto gauge = [&](std::string_view label, std::int32_t left, std::int32_t full,
                         Color color) {
    at.x += canvas.text(label, at, caption_style(canvas)) + 16;
    at.x +=
        canvas.text(fmt::format("{} of {}", left, full), at,
                    {.size = 34, .color = 3 * left <= full ? palette.danger : color, .bold = true});
    at.x += 44;
  };
  for (const Satellite& satellite : next_.satellites) {
    gauge("HULL", satellite.hull, satellite.full_hull,
          satellite.player == 0 ? palette.player : palette.partner);
  }
  gauge("PLANET", next_.planet.health, next_.planet.full_health, palette.good);
  draw_fitted_modules(canvas, journey_,
                      {at.x, offer_status.y + 10, offer_status.right() - at.x - 20, 72},
                      Align::left);
}

}  // namespace

std::unique_ptr<Screen> make_offer_screen(Context& context, Session& session) {
  return std::make_unique<OfferScreen>(context, session, session.run().journey.value());
}

}  // namespace pd
