#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "play/session.hpp"
#include "scene/player/satellites.hpp"
#include "screens/campaign/held_modules.hpp"
#include "screens/campaign/journey_view.hpp"
#include "screens/campaign/offer_card.hpp"
#include "screens/context.hpp"
#include "screens/front/players.hpp"
#include "screens/screens.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr TextStyle gauge_label_style{.size = 20, .spacing = 3};
constexpr TextStyle gauge_figure_style{.size = 34, .bold = true};
constexpr double gauge_label_gap = 14;
constexpr double gauge_gap = 32;

// Between stages: a module or a repair, and then the next sector.
class OfferScreen final : public Screen {
 public:
  OfferScreen(Context& shared, Session& session, const Journey& journey)
      : Screen(shared), session_(session), journey_(journey) {}

  std::string_view name() const override { return of_sectors_ ? "sector choice" : "module choice"; }
  void on_show() override;
  void update() override;
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  struct Gauge {
    std::string label;
    std::string figure;
    Color Palette::*color;
  };

  bool takes_turns() const { return session_.crew().has_two_people(); }
  void read_gauges();
  double gauges_width() const;
  Text outlook() const;
  std::optional<std::size_t> offer_cards(Rect area);
  void take(std::size_t choice);
  void draw_way(Canvas& canvas, Rect area) const;
  void draw_gauges(Canvas& canvas, Rect plate) const;

  Session& session_;
  const Journey& journey_;
  FrameInput own_ = input;  // of the player whose turn it is
  Menu menu_{own_, feedback, MenuKind::guarded};
  bool of_sectors_ = false;
  std::vector<OfferCard> cards_;
  std::vector<Gauge> gauges_;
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
  read_gauges();
}

// Hull and health are as a stage would start now.
void OfferScreen::read_gauges() {
  Setup setup = session_.world().setup;
  setup.players = static_cast<std::uint8_t>(session_.world().satellites.size());
  setup.hull_lost = journey_.hull_lost;
  setup.health_lost = journey_.health_lost;
  const std::size_t stage = of_sectors_ ? journey_.offer.front().index : journey_.route.back();
  const World next = start_world(std::make_shared<const Level>(level_for(journey_, stage)), setup);
  const auto add = [this](std::string_view label, std::int32_t left, std::int32_t full,
                          Color Palette::*color) {
    gauges_.push_back({in_capitals(label), tr("{left} of {full}", {{"left", left}, {"full", full}}),
                       3 * left <= full ? &Palette::danger : color});
  };
  gauges_ = {{in_capitals(tr("Score")), number_text(score_of(session_.run())), &Palette::gold}};
  for (const Satellite& satellite : next.satellites) {
    add(tr("Hull"), satellite.hull, satellite.full_hull,
        satellite.player == 0 ? &Palette::player : &Palette::partner);
  }
  add(tr("Planet"), next.planet.health, next.planet.full_health, &Palette::good);
}

double OfferScreen::gauges_width() const {
  double width = gauge_gap;
  for (const Gauge& gauge : gauges_) {
    width += input.ruler.width(gauge.label, gauge_label_style) + gauge_label_gap +
             input.ruler.width(gauge.figure, gauge_figure_style) + gauge_gap;
  }
  return width;
}

// What is worth knowing before this choice.
Text OfferScreen::outlook() const {
  const Campaign& campaign = *journey_.campaign;
  const ActStep next = act_step_of(campaign, journey_.route.size());
  const Level& boss = boss_of(journey_, next.act);
  if (next.step == campaign.acts[next.act].sectors) {
    return tr("Next: {boss}. {description}",
              {{"boss", tr_name(boss)}, {"description", tr_description(boss)}});
  }
  if (const Module* twist = journey_.twist) {
    return tr("Today's twist, {twist}: {description}",
              {{"twist", tr_name(*twist)}, {"description", tr_description(*twist)}});
  }
  if (of_sectors_ && next.step == 0) {
    return tr("This act's boss: {boss}. {description}",
              {{"boss", tr_name(boss)}, {"description", tr_description(boss)}});
  }
  return of_sectors_ ? tr("Damage carries over. The harder way pays more.")
                     : tr("A module stays with you for the whole run.");
}

void OfferScreen::update() {
  if (!is_choosing(session_.run())) return;
  if (input.controls.pad_unplugged) return screens.open(make_pause_screen(context, session_));
  if (ask_for_partner(context, session_)) return;
  own_ = takes_turns() ? own_input(input, starter.party, chooser(session_.run())) : input;
  own_.controls.menu.back = input.controls.menu.back;  // either may open the menu
  session_.linger();

  menu_.begin();
  Rect heading = page_of(input).heading;
  menu_.picture(cut_right(heading, 900), std::bind_front(&OfferScreen::draw_way, this));
  Rect body = menu_.page(of_sectors_ ? tr("Where next?") : tr("Take one"));
  // The modules stand beside the gauges while there is room for their names.
  const double gap = input.space(16, 8);
  const auto held = static_cast<double>(held_module_count(session_.run()));
  Rect modules = cut_bottom(body, held > 0 ? input.target(84) : 84, gap);
  const bool beside = modules.width - gauges_width() >= held * 1.6 * modules.height;
  const Rect gauges = beside ? cut_left(modules, held > 0 ? gauges_width() : modules.width, gap)
                             : cut_bottom(body, 50, gap);
  menu_.picture(gauges, std::bind_front(&OfferScreen::draw_gauges, this));
  const std::optional<std::size_t> taken = offer_cards(body);
  offer_module_strip(menu_, session_.run(), modules, Align::left);
  if (menu_.back(tr("Menu"))) screens.open(make_pause_screen(context, session_));
  menu_.end();
  if (taken) take(*taken);
}

std::optional<std::size_t> OfferScreen::offer_cards(Rect area) {
  constexpr double least_picture_height = 130;
  const double gap = input.space(26, 12);
  const double width = column_of(area, 0, cards_.size(), gap).width;
  double words = 0.42 * area.height;
  for (const OfferCard& card : cards_)
    words = std::max(words, card.words_height(input.ruler, width));
  words = std::min(words, area.height - least_picture_height);

  std::optional<std::size_t> taken;
  menu_.shelf(area, {.gap = gap});
  for (std::size_t i = 0; i < cards_.size(); ++i) {
    const auto draw = [this, i, words](Canvas& canvas, const Widget& widget) {
      const double dealt = eased_in(input.screen_seconds, 0.08 * static_cast<double>(i), 0.35);
      const auto rising = canvas.moved({0, 30 * (1 - dealt)});
      const auto fading = canvas.with_opacity(dealt);
      draw_plate(canvas, widget.rect, widget.focus);
      cards_[i].draw(canvas, widget.rect, words, widget.focus, input.screen_seconds);
    };
    if (menu_.area(cards_[i].name(), draw)) taken = i;
    menu_.hint(outlook());
    cards_[i].advance(input.seconds);
  }
  return taken;
}

void OfferScreen::take(std::size_t choice) {
  session_.choose(choice);
  if (is_choosing(session_.run())) {
    return screens.replace(std::make_unique<OfferScreen>(context, session_, journey_));
  }
  feedback.audio.play(InterfaceSound::start);
  screens.close();
}

// Whose turn it is, the act and the route.
void OfferScreen::draw_way(Canvas& canvas, Rect area) const {
  const Palette& palette = canvas.palette();
  // The words rise into the page's top margin, if it has one.
  cut_top(area, -input.space(28, 4));
  Rect line = cut_top(area, 40);
  draw_route(canvas, *journey_.campaign, journey_.bosses, journey_.route.size(), inset(area, 0, 4),
             input.screen_seconds);
  const std::size_t act = act_step_of(*journey_.campaign, journey_.route.size()).act;
  if (takes_turns()) {
    const Player player = chooser(session_.run());
    draw_player_tag(canvas, player, cut_left(line, 2 * player_tag_radius(canvas), 12).centre());
    const TextStyle style{
        .size = 34, .color = player == 0 ? palette.player : palette.partner, .bold = true};
    cut_left(line,
             draw_text(canvas, tr("Player {player} chooses", {{"player", player + 1}}), line, style)
                 .width,
             20);
  }
  const Text boss = tr("Boss: {boss}", {{"boss", tr_name(boss_of(journey_, act))}});
  const Text named =
      facts_text({tr("Act {act}: {name}",
                     {{"act", act + 1}, {"name", tr_content(journey_.campaign->acts[act].name)}}),
                  boss});
  const TextStyle style{.size = 28, .color = palette.text, .align = Align::right};
  const bool fits = fit_text(canvas.ruler(), named, {line.width, line.height}, style).whole;
  draw_text(canvas, fits ? named : boss, line, style);
}

void OfferScreen::draw_gauges(Canvas& canvas, Rect plate) const {
  const Palette& palette = canvas.palette();
  draw_plate(canvas, plate);
  cut_left(plate, gauge_gap);
  for (const Gauge& gauge : gauges_) {
    TextStyle label = gauge_label_style;
    TextStyle figure = gauge_figure_style;
    label.color = palette.text_dim;
    figure.color = palette.*gauge.color;
    cut_left(plate, draw_text(canvas, gauge.label, plate, label).width, gauge_label_gap);
    cut_left(plate, draw_text(canvas, gauge.figure, plate, figure).width, gauge_gap);
  }
}

}  // namespace

std::unique_ptr<Screen> make_offer_screen(Context& context, Session& session) {
  return std::make_unique<OfferScreen>(context, session, session.run().journey.value());
}

}  // namespace pd
