#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "art/module_icons.hpp"
#include "levels/module_words.hpp"
#include "play/session.hpp"
#include "scene/effects/effects.hpp"
#include "scene/player/satellites.hpp"
#include "screens/campaign/fusion_card.hpp"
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
constexpr TextStyle gauge_figure_style{.size = 30, .bold = true};
constexpr double gauge_gap = 28;
constexpr double card_margin = 22;
constexpr double card_foot = 10;

// Between stages: modules or a repair, any fusion that they make, and then the next sector.
class OfferScreen final : public Screen {
 public:
  // What has been settled on the screen, but not yet with the run.
  struct Pending {
    std::optional<std::size_t> wanted;  // a module's choice, which waits for a slot
    std::size_t fusion = 0;             // the choice on show, as they are put one at a time
  };

  OfferScreen(Context& shared, Session& session, Pending pending)
      : Screen(shared),
        session_(session),
        journey_(session.run().journey.value()),
        pending_(pending) {}

  std::string_view name() const override;
  void on_show() override;
  void update() override;
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  enum class Topic : std::uint8_t { sectors, modules, fusion, slot };

  struct Gauge {
    std::string label;
    std::string figure;
    Color Palette::*color;
  };

  bool takes_turns() const { return session_.crew().has_two_people(); }
  Topic topic() const;
  void turn_to(Pending pending) {
    screens.replace(std::make_unique<OfferScreen>(context, session_, pending));
  }
  void read_gauges();
  double gauge_width(const Gauge& gauge) const;
  Text title() const;
  Text outlook() const;
  Text module_hint(std::size_t module) const;
  void offer_standing(Rect& body);
  void offer_cards(Rect area);
  void offer_side_cards(Rect area);
  void offer_fusion(Rect area);
  void offer_slots(Rect area);
  std::size_t incoming() const {
    return pending_.wanted ? journey_.offer[*pending_.wanted].index : journey_.incoming;
  }
  void take(std::size_t choice);
  void draw_way(Canvas& canvas, Rect area) const;
  void draw_gauges(Canvas& canvas, Rect plate) const;
  void draw_incoming(Canvas& canvas, Rect plate) const;

  Session& session_;
  const Journey& journey_;
  Pending pending_;
  bool shown_ = false;
  FrameInput own_ = input;  // of the player whose turn it is
  Menu menu_{own_, feedback, MenuKind::guarded};
  Topic topic_ = Topic::sectors;
  std::vector<std::unique_ptr<OfferCard>> cards_;  // for the first choices of the offer
  std::optional<FusionCard> fusion_;
  std::optional<std::size_t> taken_;  // in this frame
  HeldModules held_;
  std::vector<Gauge> gauges_;
  Rect slots_;
};

std::string_view OfferScreen::name() const {
  constexpr std::array<std::string_view, 4> names{"sector choice", "module choice", "fusion choice",
                                                  "slot choice"};
  return names[static_cast<std::size_t>(topic_)];
}

OfferScreen::Topic OfferScreen::topic() const {
  const ChoiceKind kind = journey_.offer.front().kind;
  if (pending_.wanted || kind == ChoiceKind::drop) return Topic::slot;
  if (kind == ChoiceKind::fusion) return Topic::fusion;
  return kind == ChoiceKind::sector ? Topic::sectors : Topic::modules;
}

// The menu over it may have started the run again, or wound it back into a stage.
void OfferScreen::on_show() {
  if (!is_choosing(session_.run())) return screens.close();
  if (std::exchange(shown_, true)) pending_ = {};
  menu_.restart();
  topic_ = topic();
  held_ = HeldModules(session_.run());
  read_gauges();
  cards_.clear();
  fusion_.reset();
  const Player player = chooser(session_.run());
  if (topic_ == Topic::fusion)
    fusion_.emplace(journey_, journey_.offer[pending_.fusion].index, player);
  if (topic_ == Topic::slot) return;
  for (const Choice& choice : journey_.offer) {
    if (choice.kind == ChoiceKind::sector)
      cards_.push_back(make_sector_card(journey_, choice, profile.achievements()));
    if (choice.kind == ChoiceKind::module)
      cards_.push_back(make_module_card(journey_, choice.index, player, profile.achievements()));
  }
}

// Hull and health are as a stage would start now.
void OfferScreen::read_gauges() {
  Setup setup = session_.world().setup;
  setup.players = static_cast<std::uint8_t>(session_.world().satellites.size());
  setup.hull_lost = journey_.hull_lost;
  setup.health_lost = journey_.health_lost;
  const std::size_t stage =
      topic_ == Topic::sectors ? journey_.offer.front().index : journey_.route.back();
  if (setup.players > 1)
    setup.loadouts[1] = std::make_shared<const Loadout>(level_for(journey_, stage, 1));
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

double OfferScreen::gauge_width(const Gauge& gauge) const {
  return 1 + std::max(input.ruler.width(gauge.label, gauge_label_style),
                      input.ruler.width(gauge.figure, gauge_figure_style));
}

Text OfferScreen::title() const {
  if (topic_ == Topic::sectors) return tr("Where next?");
  if (topic_ == Topic::fusion) return tr("Fusion");
  if (topic_ == Topic::slot) return tr("Give one up");
  const std::int32_t picks = std::max(1 + journey_.reward.picks, journey_.picks);
  return picks == 1 ? tr("Take one")
                    : tr("Pick {number} of {picks}",
                         {{"number", picks - journey_.picks + 1}, {"picks", picks}});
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
  const bool of_sectors = topic_ == Topic::sectors;
  if (of_sectors && journey_.flying_on)
    return tr(
        "Each lap is more crowded than the last. Your win stands, and its score goes on rising.");
  if (of_sectors && next.step == 0) {
    return tr("This act's boss: {boss}. {description}",
              {{"boss", tr_name(boss)}, {"description", tr_description(boss)}});
  }
  if (of_sectors) return tr("Damage carries over. The harder way pays more.");
  return journey_.campaign->slots > 0 ? tr("Take a module again to raise its level.")
                                      : tr("A module stays with you for the whole run.");
}

// A level's card says only what is new, so this says what there is already.
Text OfferScreen::module_hint(std::size_t module) const {
  const auto held = std::ranges::find(journey_.modules, module, &Fitting::module);
  if (held != journey_.modules.end()) {
    return tr("You hold {module}",
              {{"module", held_.explanation(held - journey_.modules.begin())}});
  }
  for (Player player = 0; player < journey_.players; ++player) {
    if (can_use(*journey_.campaign, journey_.satellites[player], module)) continue;
    return tr("Player {player}'s satellite cannot use this one.", {{"player", player + 1}});
  }
  return outlook();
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
  Rect body = menu_.page(title());
  offer_standing(body);
  if (topic_ == Topic::slot) {
    offer_slots(body);
  } else {
    topic_ == Topic::fusion ? offer_fusion(body) : offer_cards(body);
    held_.offer_strip(menu_, slots_, Align::left);
  }
  if (menu_.back(pending_.wanted ? tr("Back") : tr("Menu"))) {
    pending_.wanted ? turn_to({}) : screens.open(make_pause_screen(context, session_));
  }
  menu_.end();
  if (const auto choice = std::exchange(taken_, std::nullopt)) take(*choice);
}

// The slots stand beside the gauges while a finger can tell them apart.
void OfferScreen::offer_standing(Rect& body) {
  if (topic_ == Topic::slot) return;
  const double gap = input.space(16, 8);
  double width = gauge_gap;
  for (const Gauge& gauge : gauges_) width += gauge_width(gauge) + gauge_gap;
  slots_ = cut_bottom(body, input.target(84), gap);
  const bool beside =
      slots_.width - width - gap >= static_cast<double>(held_.slots()) * (input.target(84) + 6);
  const Rect gauges = beside ? cut_left(slots_, width, gap) : cut_bottom(body, 90, gap);
  menu_.picture(gauges, std::bind_front(&OfferScreen::draw_gauges, this));
}

void OfferScreen::offer_cards(Rect area) {
  constexpr double least_picture_height = 136;
  const double gap = input.space(22, 10);
  const bool has_side = cards_.size() < journey_.offer.size();
  const Rect side = has_side ? cut_right(area, input.space(230, 270), gap) : Rect{};
  const double width = column_of(area, 0, std::max<std::size_t>(cards_.size(), 1), gap).width;
  double words = 0.36 * area.height;
  for (const auto& card : cards_)
    words =
        std::max(words, card->words_height(input.ruler, width - 2 * card_margin) + 2 * card_foot);
  words = std::min(words, area.height - least_picture_height);

  held_.point_out(std::nullopt);
  menu_.shelf(area, {.gap = gap});
  for (std::size_t i = 0; i < cards_.size(); ++i) {
    const auto draw = [this, i, words](Canvas& canvas, const Widget& widget) {
      const Palette& palette = canvas.palette();
      const double seconds = input.screen_seconds;
      const double dealt = eased_in(seconds, 0.08 * static_cast<double>(i), 0.35);
      const auto rising = canvas.moved({0, 30 * (1 - dealt)});
      const auto fading = canvas.with_opacity(dealt);
      draw_plate(canvas, widget.rect, widget.focus);
      if (cards_[i]->completes_a_fusion()) {
        draw_plate_edge(canvas, widget.rect.grown(-5),
                        {.width = 3, .color = palette.gold, .glow = 8 + 4 * std::sin(3 * seconds)});
      }
      Rect window = widget.rect;
      cards_[i]->draw_words(canvas, inset(cut_bottom(window, words), card_margin, card_foot),
                            seconds);
      window = inset(window, 14, 0);
      cut_top(window, 14);
      cards_[i]->draw_picture(canvas, window, widget.focus);
      canvas.panel_outline(window, 2, {.width = 1.5, .color = faded(palette.text_dim, 0.3)});
    };
    if (menu_.area(cards_[i]->name(), draw)) taken_ = i;
    cards_[i]->advance(input.seconds);
    if (!menu_.has_focus()) continue;
    const std::size_t index = journey_.offer[i].index;
    menu_.hint(topic_ == Topic::modules ? module_hint(index) : outlook());
    if (topic_ == Topic::modules) held_.point_out(index);
  }
  offer_side_cards(side);
}

// The repair, and under it the reroll.
void OfferScreen::offer_side_cards(Rect area) {
  for (std::size_t i = cards_.size(); i < journey_.offer.size(); ++i) {
    const bool last = i + 1 == journey_.offer.size();
    const Rect rect = last ? area : cut_top(area, 0.7 * area.height, input.space(16, 10));
    const bool repairs = journey_.offer[i].kind == ChoiceKind::repair;
    const auto draw = [repairs, reward = journey_.offer[i].reward, rerolls = journey_.rerolls](
                          Canvas& canvas, const Widget& widget) {
      repairs ? draw_repair_card(canvas, reward, widget.rect)
              : draw_reroll_card(canvas, rerolls, widget.rect, 1.2 * widget.focus);
    };
    if (menu_.at(rect).card(repairs ? tr("Repair") : tr("Reroll"), draw)) taken_ = i;
    menu_.hint(repairs ? outlook() : tr("Deal other modules in place of these. It costs no pick."));
  }
}

void OfferScreen::offer_fusion(Rect area) {
  if (!fusion_) return;
  const bool had_joined = fusion_->seconds() >= FusionCard::joining_seconds;
  fusion_->advance(input.seconds);
  const bool joined = fusion_->seconds() >= FusionCard::joining_seconds;
  if (joined && !had_joined) feedback.audio.play(InterfaceSound::victory);

  const double gap = input.space(22, 10);
  menu_.picture(cut_right(area, input.space(760, 680), gap), [this](Canvas& canvas, Rect window) {
    if (fusion_) fusion_->draw_picture(canvas, window);
  });
  const Rect buttons = cut_bottom(area, input.target(72), gap);
  menu_.picture(area, [this](Canvas& canvas, Rect rect) {
    if (fusion_) fusion_->draw_words(canvas, rect);
  });
  menu_.shelf(buttons, {.gap = gap});
  if (menu_.button(tr("Fuse"))) taken_ = pending_.fusion;
  menu_.hint(tr("It costs no pick, and frees a slot."));
  if (menu_.button(tr("Not now"))) {
    const std::size_t next = pending_.fusion + 1;
    if (journey_.offer[next].kind == ChoiceKind::fusion) {
      turn_to({.fusion = next});
    } else {
      taken_ = next;
    }
  }
  menu_.hint(tr("Keep both as they are. The fusion is offered again after your next pick."));
}

// The offer of a `drop` is in the order of the slots.
void OfferScreen::offer_slots(Rect area) {
  const Campaign& campaign = *journey_.campaign;
  const Build& build = journey_.modules;
  const double gap = input.space(16, 8);
  menu_.picture(cut_top(area, input.space(130, 170), 2 * gap),
                std::bind_front(&OfferScreen::draw_incoming, this));

  const std::optional<Pairing> pairing = pairing_of(campaign, incoming());
  const auto is_partner = [&](const Fitting& held) {
    return pairing && pairing->partner == held.module && can_use(journey_, pairing->fusion);
  };
  const auto worth = [&](const Fitting& held) {
    return std::pair(campaign.modules[held.module].is_fusion() || is_partner(held), held.level);
  };
  const auto least = std::ranges::min_element(build, {}, worth);
  const std::size_t across = build.size() > 8 ? 6 : 2;
  const std::size_t rows = std::max<std::size_t>((build.size() + across - 1) / across, 3);
  for (std::size_t slot = 0; slot < build.size(); ++slot) {
    menu_.at(column_of(row_of(area, slot / across, rows, gap), slot % across, across, gap));
    if (held_.offer_slot(menu_, slot)) taken_ = slot;
    if (is_partner(build[slot])) menu_.hint(tr("This is the one that your new module fuses with."));
    if (&build[slot] == &*least) menu_.focus_by_default();
  }
}

void OfferScreen::take(std::size_t choice) {
  if (topic_ == Topic::modules && journey_.offer[choice].kind == ChoiceKind::module &&
      needs_a_slot(journey_, journey_.offer[choice].index)) {
    return turn_to({.wanted = choice});
  }
  if (topic_ == Topic::fusion && journey_.offer[choice].kind == ChoiceKind::fusion)
    feedback.audio.play(InterfaceSound::medal);
  pending_.wanted ? session_.choose(*pending_.wanted, choice) : session_.choose(choice);
  if (is_choosing(session_.run())) return turn_to({});
  feedback.audio.play(InterfaceSound::start);
  screens.close();
}

void OfferScreen::draw_incoming(Canvas& canvas, Rect plate) const {
  const Palette& palette = canvas.palette();
  const Module& module = journey_.campaign->modules[incoming()];
  Rect rest = inset(plate, 14, 4);
  draw_module_icon(canvas, module.icon, cut_left(rest, 116, 24).centre(), 56);
  draw_text(
      canvas,
      tr("Your slots are full. Which one makes way for {module}?", {{"module", tr_name(module)}}),
      cut_top(rest, 64), {.size = 38, .color = module_color(palette, module), .bold = true});
  draw_text(canvas, description_text(module), rest, {.size = 27, .color = palette.text},
            Anchor::top);
}

// Whose turn it is, the act and the route.
void OfferScreen::draw_way(Canvas& canvas, Rect area) const {
  const Palette& palette = canvas.palette();
  // The words rise into the page's top margin, if it has one.
  cut_top(area, -input.space(28, 4));
  Rect line = cut_top(area, 40);
  const std::int32_t lap = lap_of(*journey_.campaign, journey_.route.size());
  if (lap > 0) {
    draw_laps(canvas, lap, inset(area, 0, 4), input.screen_seconds);
  } else {
    draw_route(canvas, *journey_.campaign, journey_.bosses, journey_.route.size(),
               inset(area, 0, 4), input.screen_seconds);
  }

  const std::size_t act = act_step_of(*journey_.campaign, journey_.route.size()).act;
  if (takes_turns()) {
    const Player player = chooser(session_.run());
    draw_player_tag(canvas, player, cut_left(line, 2 * player_tag_radius(canvas), 12).centre());
    const TextStyle style{.size = 34, .color = player_color(palette, player), .bold = true};
    cut_left(line,
             draw_text(canvas, tr("Player {player} chooses", {{"player", player + 1}}), line, style)
                 .width,
             20);
  }
  const Text goal = lap > 0 ? tr("Lap {lap}", {{"lap", lap}})
                            : tr("Boss: {boss}", {{"boss", tr_name(boss_of(journey_, act))}});
  const Text part =
      lap > 0 ? tr("Flying on")
              : tr("Act {act}: {name}",
                   {{"act", act + 1}, {"name", tr_content(journey_.campaign->acts[act].name)}});
  const Text named = facts_text({part, goal});
  const TextStyle style{.size = 28, .color = palette.text, .align = Align::right};
  const bool fits = fit_text(canvas.ruler(), named, {line.width, line.height}, style).whole;
  draw_text(canvas, fits ? named : goal, line, style);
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
    Rect place = inset(cut_left(plate, gauge_width(gauge), gauge_gap), 0, 0.07 * plate.height);
    draw_text(canvas, gauge.label, cut_top(place, input.space(0.4, 0.5) * place.height), label);
    draw_text(canvas, gauge.figure, place, figure);
  }
}

}  // namespace

std::unique_ptr<Screen> make_offer_screen(Context& context, Session& session) {
  return std::make_unique<OfferScreen>(context, session, OfferScreen::Pending{});
}

}  // namespace pd
