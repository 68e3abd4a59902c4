#include "screens/front/players.hpp"

#include <cmath>
#include <utility>

#include "play/session.hpp"
#include "scene/effects/effects.hpp"
#include "screens/context.hpp"
#include "screens/front/continue.hpp"
#include "screens/screens.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double seat_gap = 26;

// A newcomer may well have chosen Join with their own pad, so whoever has been flying is player
// one.
Source first_source(const Controls& controls, const Session* session) {
  const Source chooser = last_source(controls);
  const std::optional<Source> flier =
      session != nullptr ? session->crew().flown_with() : std::nullopt;
  return flier && !(is_on_desk(*flier) && is_on_desk(chooser)) ? *flier : chooser;
}

class PlayersScreen final : public Screen {
 public:
  PlayersScreen(Context& shared, Session* session) : Screen(shared), session_(session) {
    party_.awaits_a_pad = false;
    if (!party_.has_two_people()) party_.seating.first = first_source(input.controls, session);
  }

  std::string_view name() const override { return "players"; }
  void update() override;
  void draw_behind(Canvas& canvas) override;
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  bool is_pad_missing() const { return party_.has_two_people() && input.seats[1].pad_missing; }
  bool is_seat_open() const { return party_.players() == 1 || is_pad_missing(); }
  bool seat_newcomer();
  void offer_seats(Rect area);
  void offer_changes(Rect area);
  void leave();
  std::pair<Text, Text> words_for(Player player) const;
  void draw_seat(Canvas& canvas, Rect card, Player player) const;

  Session* session_;
  Players& party_ = starter.party;
  Menu menu_{input, feedback};
};

bool PlayersScreen::seat_newcomer() {
  const Controls& controls = input.controls;
  if (!is_seat_open() || !controls.button_pressed || !controls.any_pressed) return false;
  const Source source = controls.pressed_on;
  // Someone with a hand on each may use either to work this page.
  const bool works_page =
      controls.pointer.clicked ? feedback.focused_rect.contains(input.pointer) : controls.menu.back;
  if (source == party_.seating.first || (works_page && is_on_desk(source))) return false;
  party_.seating.second = source;
  feedback.audio.play(InterfaceSound::prompt);
  return true;
}

void PlayersScreen::update() {
  const bool seated = seat_newcomer();
  menu_.begin(!seated);
  Rect body = menu_.page(tr("Players"), tr("Two satellites, one planet and one score"));
  const Rect changes = cut_bottom(body, input.target(72), input.space(58, 20));
  offer_seats(body);
  offer_changes(changes);
  if (menu_.back(is_seat_open() ? tr("Back") : tr("Done"))) leave();
  menu_.focus_by_default();
  if (seated) menu_.take_focus();
  menu_.end();
}

void PlayersScreen::offer_seats(Rect area) {
  for (Player player = 0; player < max_players; ++player) {
    Rect card = column_of(area, player, max_players, seat_gap);
    const Rect button = cut_bottom(card, input.target(72), input.space(36, 14));
    menu_.at(card).picture([this, player](Canvas& canvas, const Widget& widget) {
      draw_seat(canvas, widget.rect, player);
    });
    if (context.launch.kiosk) continue;
    if (menu_.at(button).button(tr("Player {number}'s controls", {{"number", player + 1}}))) {
      screens.open(make_controls_screen(context, player));
    }
    menu_.hint(tr("Each player has their own keys and buttons."));
  }
}

void PlayersScreen::offer_changes(Rect area) {
  menu_.shelf(area, {.gap = seat_gap});
  PlayerDevices& seating = party_.seating;
  if (menu_.enabled_if(!party_.has_pilot).button(tr("Fly with a pilot"))) {
    party_ = {.seating = {seating.first}, .has_pilot = true};
  }
  menu_.hint(tr("The game flies the second satellite. Scores are marked as assisted."));

  const bool can_swap = !is_seat_open() && seating.first.device != Device::touch;
  if (menu_.enabled_if(can_swap && seating.second).button(tr("Swap devices")) && seating.second) {
    std::swap(seating.first, *seating.second);
  }
  menu_.hint(tr("Each player takes the other's satellite."));

  if (menu_.enabled_if(party_.players() > 1).button(tr("Player 2 leaves"))) {
    party_ = {.seating = {seating.first}};
  }
  menu_.hint(session_ != nullptr && session_->crew().is_paired()
                 ? tr("This run needs two, so another player or a pilot must take the seat.")
                 : tr("Play alone again, or let someone else join."));
}

// A run that a second player joins becomes the run of two in its mode.
void PlayersScreen::leave() {
  const auto admit = [this] {
    session_->admit_partner();
    screens.close();
  };
  if (session_ == nullptr || is_seat_open()) return screens.close();
  if (session_->crew().is_paired() || !session_->keeper().is_ranked()) return admit();
  const std::vector<LoggedRun> waiting =
      runs_ended_by(profile, starter.for_party(session_->run().plan), session_->recorder().mode());
  if (waiting.empty()) return admit();
  Question question = make_way_question(context, waiting, {tr("End it and join"), admit});
  question.answers.push_back({tr("Play on alone"), [this] {
                                party_ = {.seating = {party_.seating.first}};
                                screens.close();
                              }});
  ask(context, std::move(question));
}

void PlayersScreen::draw_behind(Canvas& canvas) {
  if (session_ == nullptr) return Screen::draw_behind(canvas);
  session_->draw_behind_page(canvas);
}

std::pair<Text, Text> PlayersScreen::words_for(Player player) const {
  if (player == 0)
    return {Text(seat_label(party_.seating, 0)), tr("Also every device that nobody else has")};
  if (party_.has_pilot) return {tr("Pilot"), tr("It shoots, dodges and comes to your rescue")};
  if (is_pad_missing())
    return {tr("Plug the gamepad back in"), tr("A button on another device will do too")};
  if (is_seat_open())
    return {tr("Press a button to join"), tr("Use another gamepad, the keyboard or the mouse")};
  return {Text(seat_label(party_.seating, 1)), tr("Ready")};
}

void PlayersScreen::draw_seat(Canvas& canvas, Rect card, Player player) const {
  const Palette& palette = canvas.palette();
  const Color colour = player_color(palette, player);
  const double seconds = input.screen_seconds;
  const bool open = player == 1 && is_seat_open();
  // A touch of any control lights its owner's card, which shows who is who.
  const bool touched = party_.has_two_people() && input.seats[player].any_held;
  draw_plate(canvas, card, touched ? 1 : 0);
  draw_plate_edge(canvas, card, {.width = 2, .color = faded(colour, open ? 0.3 : 0.9), .glow = 8});
  Rect rest = card.grown(-20);
  draw_text(canvas, in_capitals(tr("Player {number}", {{"number", player + 1}})), cut_top(rest, 72),
            {.size = 36, .color = colour, .bold = true, .align = Align::centre, .spacing = 8});
  const auto [title, note] = words_for(player);
  draw_text(canvas, note, cut_bottom(rest, input.space(64, 90)),
            {.size = 26, .color = palette.text_dim, .align = Align::centre}, Anchor::top);
  draw_text(canvas, title, cut_bottom(rest, 70),
            {.size = 44,
             .color = faded(palette.text, open ? 0.8 + 0.2 * std::sin(seconds * 4) : 1),
             .bold = true,
             .align = Align::centre});
  const Vec2 figure = rest.centre();
  if (open) {
    canvas.dashed_ring(figure, 84, {.width = 3, .color = colour}, 20, seconds * 0.5);
  } else {
    draw_figure(canvas, player == 0 ? Figure::satellite : Figure::partner, figure, 80, seconds);
  }
}

}  // namespace

void offer_join(Context& context, Menu& menu, Session* session) {
  const bool paired =
      session != nullptr ? session->crew().is_paired() : context.starter.party.players() > 1;
  const bool says_who = session == nullptr && !paired;
  if (menu.button(paired ? tr("Two players") : tr("Join"),
                  says_who ? tr("second player") : Text())) {
    context.screens.open(make_players_screen(context, session));
  }
  if (paired)
    return menu.hint(tr("Change who plays, on which device, and each player's controls."));
  menu.hint(
      session != nullptr
          ? tr("A second player or a pilot joins. The run then ranks among two-player scores.")
          : tr("A second player or a pilot flies beside you, in any mode."));
}

bool ask_for_partner(Context& context, Session& session) {
  if (!session.crew().lacks_partner()) return false;
  context.screens.open(make_pause_screen(context, session));
  context.screens.open(make_players_screen(context, &session));
  return true;
}

std::unique_ptr<Screen> make_players_screen(Context& context, Session* session) {
  return std::make_unique<PlayersScreen>(context, session);
}

}  // namespace pd
