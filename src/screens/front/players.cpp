#include "screens/front/players.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "play/session.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double seat_gap = 26;
constexpr double seat_buttons_y = 716;
constexpr double party_buttons_y = 846;

Rect seat_card(Player player) {
  const double width = (page_body.width - seat_gap) / 2;
  return {page_body.x + (width + seat_gap) * player, page_body.y, width, 480};
}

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
  void draw(Canvas& canvas) override;

 private:
  bool is_pad_missing() const { return party_.has_two_people() && input.seats[1].pad_missing; }
  bool is_seat_open() const { return party_.players() == 1 || is_pad_missing(); }
  bool seat_newcomer();
  void offer_controls();
  void offer_changes();
  void leave();
  std::pair<std::string, std::string_view> words_for(Player player) const;
  void draw_seat(Canvas& canvas, Player player) const;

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
  offer_controls();
  offer_changes();
  if (menu_.back(is_seat_open() ? "Back" : "Done")) leave();
  menu_.focus_by_default();
  if (seated) menu_.take_focus();
  menu_.end();
}

void PlayersScreen::offer_controls() {
  for (Player player = 0; player < max_players && !context.launch.kiosk; ++player) {
    const Rect card = seat_card(player);
    if (menu_.at({card.x, seat_buttons_y, card.width, 72})
            .button(fmt::format("Player {}'s controls", player + 1))) {
      screens.open(make_controls_screen(context, player));
    }
    menu_.hint("Each player has their own keys and buttons.");
  }
}

void PlayersScreen::offer_changes() {
  const auto place = [this](int index) -> Menu& {
    const double pitch = (page_body.width + seat_gap) / 3;
    return menu_.at({page_body.x + pitch * index, party_buttons_y, pitch - seat_gap, 72});
  };
  PlayerDevices& seating = party_.seating;
  if (place(0).enabled_if(!party_.has_pilot).button("Fly with a pilot")) {
    party_ = {.seating = {seating.first}, .has_pilot = true};
  }
  menu_.hint("The game flies the second satellite. Scores are marked as assisted.");

  const bool can_swap = !is_seat_open() && seating.first.device != Device::touch;
  if (place(1).enabled_if(can_swap && seating.second).button("Swap devices") && seating.second) {
    std::swap(seating.first, *seating.second);
  }
  menu_.hint("Each player takes the other's satellite.");

  if (place(2).enabled_if(party_.players() > 1).button("Player 2 leaves")) {
    party_ = {.seating = {seating.first}};
  }
  menu_.hint(session_ != nullptr && session_->crew().is_paired()
                 ? "This run needs two, so another player or a pilot must take the seat."
                 : "Play alone again, or let someone else join.");
}

void PlayersScreen::leave() {
  if (session_ != nullptr && !is_seat_open()) session_->admit_partner();
  screens.close();
}

void PlayersScreen::draw_behind(Canvas& canvas) {
  if (session_ == nullptr) return Screen::draw_behind(canvas);
  session_->draw_behind_page(canvas);
}

std::pair<std::string, std::string_view> PlayersScreen::words_for(Player player) const {
  if (player == 0) return {seat_label(party_.seating, 0), "and every device that nobody else has"};
  if (party_.has_pilot) return {"Pilot", "It shoots, dodges and comes to your rescue"};
  if (is_pad_missing()) return {"Plug the gamepad back in", "or press a button on another device"};
  if (is_seat_open())
    return {"Press a button to join", "on another gamepad, the keyboard or the mouse"};
  return {seat_label(party_.seating, 1), "Ready"};
}

void PlayersScreen::draw_seat(Canvas& canvas, Player player) const {
  const Palette& palette = canvas.palette();
  const Color colour = player == 0 ? palette.player : palette.partner;
  const Rect card = seat_card(player);
  const Vec2 top{card.centre().x, card.y};
  const double seconds = input.screen_seconds;
  const bool open = player == 1 && is_seat_open();
  // A touch of any control lights its owner's card, which shows who is who.
  const bool touched = party_.has_two_people() && input.seats[player].any_held;
  draw_plate(canvas, card, touched ? 1 : 0);
  draw_plate_edge(canvas, card, {.width = 2, .color = faded(colour, open ? 0.3 : 0.9), .glow = 8});
  canvas.text(fmt::format("PLAYER {}", player + 1), top + Vec2{0, 56},
              {.size = 36, .color = colour, .bold = true, .align = Align::centre, .spacing = 8});
  const Vec2 figure = top + Vec2{0, 210};
  if (open) {
    canvas.dashed_ring(figure, 84, {.width = 3, .color = colour}, 20, seconds * 0.5);
  } else {
    draw_figure(canvas, player == 0 ? Figure::satellite : Figure::partner, figure, 80, seconds);
  }
  const auto [title, note] = words_for(player);
  canvas.text(title, top + Vec2{0, 364},
              {.size = 44,
               .color = faded(palette.text, open ? 0.8 + 0.2 * std::sin(seconds * 4) : 1),
               .bold = true,
               .align = Align::centre});
  canvas.text(note, top + Vec2{0, 422},
              {.size = 26, .color = palette.text_dim, .align = Align::centre});
}

void PlayersScreen::draw(Canvas& canvas) {
  draw_page_heading(canvas, "PLAYERS", "Two satellites, one planet and one score");
  for (Player player = 0; player < max_players; ++player) draw_seat(canvas, player);
  menu_.draw(canvas);
}

}  // namespace

void offer_join(Context& context, Menu& menu, Session* session) {
  const bool paired =
      session != nullptr ? session->crew().is_paired() : context.starter.party.players() > 1;
  const bool says_who = session == nullptr && !paired;
  if (menu.button(paired ? "Two players" : "Join", says_who ? "second player" : "")) {
    context.screens.open(make_players_screen(context, session));
  }
  if (paired) return menu.hint("Change who plays, on which device, and each player's controls.");
  menu.hint(session != nullptr
                ? "A second player or a pilot joins. The run then ranks among two-player scores."
                : "A second player or a pilot flies beside you, in any mode.");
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
