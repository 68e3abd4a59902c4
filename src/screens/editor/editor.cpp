#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "editor/edits.hpp"
#include "io/disk.hpp"
#include "io/text.hpp"
#include "levels/campaign_file.hpp"
#include "levels/module_file.hpp"
#include "screens/context.hpp"
#include "screens/editor/field_view.hpp"
#include "screens/editor/file_actions.hpp"
#include "screens/editor/inspector.hpp"
#include "screens/editor/layout.hpp"
#include "screens/editor/timeline.hpp"
#include "screens/screens.hpp"
#include "ui/key_names.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

// The pilots get a quarter of a frame and a seek gets half, but neither gets more than this.
constexpr double longest_slice_seconds = 0.008;

std::vector<Module> modules_in(const std::filesystem::path& resource_dir) {
  std::vector<Module> modules;
  for (const auto& path : list_folder(campaign_folder(resource_dir) / "modules")) {
    if (Loaded<Module> module = load_module(path); module.value)
      modules.push_back(std::move(*module.value));
  }
  return modules;
}

// Each frame its parts work on a copy of the draft, and the history takes that if it differs.
class EditorScreen final : public Screen {
 public:
  EditorScreen(Context& shared, std::unique_ptr<Document> document)
      : Screen(shared), document_(std::move(document)) {}

  std::string_view name() const override { return "editor"; }
  bool has_large_layout() const override { return false; }
  const World* world() const override { return field_.preview().world(); }
  void on_show() override { files_.offer_backup(); }
  void on_close() override { document_->close(!files_.has_given_up_work()); }
  void update() override;
  // All of it is behind, so that it stays in place under a question and after one.
  void draw_behind(Canvas& canvas) override;
  void draw(Canvas& /*canvas*/) override {}

 private:
  History& history() { return document_->history; }
  const Draft& draft() const { return document_->draft(); }

  void edit();
  void offer_additions(Draft& work);
  void take_editing_key(EditKey key, Draft& work);
  void offer_commands();
  void select(Selection selection);
  void keep_selection_valid(const Level& level);
  void follow_draft();
  void try_out();
  void draw_title(Canvas& canvas) const;
  void draw_footer(Canvas& canvas) const;

  std::unique_ptr<Document> document_;
  FileActions files_{context, *document_};
  Form form_{input, feedback};
  FieldView field_{input};
  Timeline timeline_{input, form_};
  Inspector inspector_{input, form_, modules_in(context.launch.resource_dir)};
  Survey survey_;
  Selection selected_;
  bool was_held_ = false;

  // What the preview and the survey were last given.
  std::optional<std::uint64_t> shown_version_;
  std::optional<std::uint64_t> rated_version_;
  std::size_t shown_wave_ = 0;
  std::optional<Moment> sought_;
};

void EditorScreen::update() {
  const Controls& controls = input.controls;
  keep_selection_valid(draft().level);
  const bool was_typing = form_.is_typing();
  form_.begin();
  if (controls.pointer.clicked && !form_.is_typing()) history().end_step();
  edit();
  if (!controls.pointer.held && (form_.has_ended_entry() || !form_.is_typing()))
    history().end_step();
  offer_commands();
  form_.end();
  if (controls.pressed[Action::xray] && !was_typing) field_.xray = !field_.xray;
  files_.follow_disk();
  keep_selection_valid(draft().level);
  follow_draft();

  const double share = field_.preview().is_catching_up() ? 0.5 : 0.25;
  const TimeSlice slice(std::min(input.seconds * share, longest_slice_seconds));
  const bool is_playable = flaws_of(draft().level).empty();
  field_.advance(slice, is_playable && !timeline_.paused && !timeline_.is_scrubbing());
  if (rated_version_ == history().version()) survey_.advance(slice);
}

void EditorScreen::edit() {
  const Controls& controls = input.controls;
  Draft work = draft();
  offer_additions(work);
  if (const std::optional<Moment> moment = timeline_.update(work)) {
    sought_ = moment;
    select({Selectable::wave});
  }
  if (const std::optional<Selection> clicked = field_.update(work.level, work.wave, selected_))
    select(*clicked);
  inspector_.update(work, selected_);
  // Keys wait while something is being dragged, which they might delete.
  if (!controls.pointer.held) {
    for (const Keystroke& stroke : form_.unused_keystrokes()) take_editing_key(stroke.key, work);
  }
  const bool touched = controls.pointer.held || was_held_ || !controls.keystrokes.empty();
  was_held_ = controls.pointer.held;
  if (touched) history().change(std::move(work));
}

Rect toolbar_button(double x, double width) {
  return {x, editor_layout::toolbar.y, width, editor_layout::toolbar.height};
}

void EditorScreen::offer_additions(Draft& work) {
  Level& level = work.level;
  if (form_.button(toolbar_button(730, 130), "+ Turret",
                   {.enabled = level.turrets.size() < max_turrets})) {
    add_turret(work);
    select({Selectable::turret, level.turrets.size() - 1});
  }
  form_.hint("Add a turret, then drag it where you want it.");
  if (form_.button(toolbar_button(868, 130), "+ Moon", {.enabled = !level.moon})) {
    add_moon(level);
    select({Selectable::moon});
  }
  form_.hint("Add a moon. It stops bombs and shots, and the satellite can orbit it.");
}

void EditorScreen::take_editing_key(EditKey key, Draft& work) {
  keep_selection_valid(work.level);
  const Selectable kind = selected_.kind;
  if (key == EditKey::erase || key == EditKey::backspace) {
    if (kind == Selectable::turret) delete_turret(work, selected_.turret);
    if (kind == Selectable::moon) delete_moon(work.level);
    if (kind == Selectable::wave && key == EditKey::erase) delete_wave(work);
  } else if (key == EditKey::duplicate) {
    if (kind == Selectable::wave) copy_wave(work);
    if (kind == Selectable::turret && copy_turret(work, selected_.turret))
      selected_.turret = work.level.turrets.size() - 1;
  } else if (key == EditKey::left || key == EditKey::right) {
    if (key == EditKey::left && work.wave > 0) --work.wave;
    if (key == EditKey::right && work.wave + 1 < work.level.waves.size()) ++work.wave;
    select({Selectable::wave});
  }
}

// What acts on the document as a whole, by button or by key.
void EditorScreen::offer_commands() {
  const Controls& controls = input.controls;
  const auto pressed = [&](EditKey key) {
    const std::span<const Keystroke> strokes = form_.unused_keystrokes();
    const auto is_it = [&](const Keystroke& stroke) { return stroke.key == key; };
    return controls.pointer.held ? 0 : std::count_if(strokes.begin(), strokes.end(), is_it);
  };
  const auto command = [&](Rect rect, std::string_view label, ControlLook look,
                           std::string_view hint) {
    const bool clicked = form_.button(rect, label, look);
    form_.hint(hint);
    return clicked;
  };
  const bool leaves = command(toolbar_button(16, 110), "Back", {}, "Leave the editor.   ·   Esc");
  if (command(toolbar_button(1006, 110), "X-ray", {.on = field_.xray},
              "Show what the turrets and missiles are working out.   ·   " +
                  key_for(input, Action::xray))) {
    field_.xray = !field_.xray;
  }
  const bool undoes =
      command(toolbar_button(1142, 105), "Undo", {.enabled = history().can_undo()}, "Ctrl+Z");
  const bool redoes =
      command(toolbar_button(1255, 105), "Redo", {.enabled = history().can_redo()}, "Ctrl+Y");
  const bool shares =
      command(toolbar_button(1374, 120), "Share", {}, "Save the level and give it to someone.");
  const bool saves =
      command(toolbar_button(1502, 120), "Save", {.on = document_->is_modified()}, "Ctrl+S");
  const bool plays =
      command(toolbar_button(1630, 274), fmt::format("Play from wave {}", draft().wave + 1),
              {.on = true}, "Play it yourself, and come back to the same place.   ·   Enter");
  for (auto left = pressed(EditKey::undo) + (undoes ? 1 : 0); left > 0; --left) history().undo();
  for (auto left = pressed(EditKey::redo) + (redoes ? 1 : 0); left > 0; --left) history().redo();
  if (pressed(EditKey::space) > 0) timeline_.paused = !timeline_.paused;
  if (saves || pressed(EditKey::save) > 0) return files_.save();
  if (shares) return files_.share();
  if (plays || pressed(EditKey::enter) > 0) return try_out();
  const bool by_pad = controls.menu.back && controls.last_device == Device::gamepad;
  if (leaves || by_pad || pressed(EditKey::escape) > 0) files_.leave();
}

void EditorScreen::select(Selection selection) {
  selected_ = selection;
  inspector_.show(selection);
}

void EditorScreen::keep_selection_valid(const Level& level) {
  const bool turret_gone =
      selected_.kind == Selectable::turret && selected_.turret >= level.turrets.size();
  if (turret_gone && !level.turrets.empty()) {
    selected_.turret = level.turrets.size() - 1;
  } else if (turret_gone || (selected_.kind == Selectable::moon && !level.moon)) {
    selected_ = {Selectable::planet};
  }
}

void EditorScreen::follow_draft() {
  const std::uint64_t version = history().version();
  const bool is_playable = flaws_of(draft().level).empty();
  if (std::exchange(shown_wave_, draft().wave) != draft().wave && !sought_)
    sought_ = {draft().wave, 0};
  if (is_playable && (sought_ || shown_version_ != version)) {
    const double seconds = sought_.value_or(field_.preview().moment()).seconds;
    field_.preview().show(draft().level, {draft().wave, seconds});
    shown_version_ = version;
    sought_.reset();
  }
  if (rated_version_ == version || (history().is_in_step() && input.controls.pointer.held)) return;
  is_playable ? survey_.rate(draft().level) : survey_.stop();
  rated_version_ = version;
}

void EditorScreen::try_out() {
  if (!flaws_of(draft().level).empty()) {
    feedback.audio.play(InterfaceSound::refuse);
    return feedback.notices.post("Put right what is shown in red first.");
  }
  RunPlan plan =
      level_plan(std::make_shared<const Level>(level_from_wave(draft().level, draft().wave)),
                 profile.settings.difficulty);
  plan.first_wave = static_cast<std::int32_t>(draft().wave);
  screens.open(make_try_out_screen(context, std::move(plan)));
}

void EditorScreen::draw_behind(Canvas& canvas) {
  const Level& level = draft().level;
  keep_selection_valid(level);
  canvas.gradient_down(canvas.visible(), rgb(0x060a18), rgb(0x03050d));
  field_.draw(canvas, level, draft().wave, selected_, flaws_of(level));
  timeline_.draw(canvas, draft(), survey_, field_.preview().moment().seconds);
  draw_ratings(canvas, survey_, level.endless);
  inspector_.draw(canvas);
  form_.draw(canvas);
  draw_title(canvas);
  draw_footer(canvas);
}

void EditorScreen::draw_title(Canvas& canvas) const {
  const Palette& palette = canvas.palette();
  const Vec2 at{148, editor_layout::toolbar.centre().y};
  const double width = draw_fitted(
      canvas, draft().level.name, at,
      {.size = 34, .color = palette.text, .bold = true, .spacing = 1, .max_width = 340});
  const bool saved = document_->is_on_disk() && !document_->is_modified();
  const std::string file = printable(to_utf8(document_->path().value_or("").filename()));
  canvas.text(saved ? file : "Not saved", at + Vec2{width + 16, 4},
              {.size = 21,
               .color = document_->is_modified() ? palette.gold : palette.text_dim,
               .max_width = 550 - width});
}

void EditorScreen::draw_footer(Canvas& canvas) const {
  const Palette& palette = canvas.palette();
  std::string_view text = form_.complaint();
  if (text.empty()) text = field_.hint();
  if (text.empty()) text = form_.shown_hint();
  if (text.empty())
    text = "Drag anything on the field. Pick a wave below it, and set its enemies on the right.";
  draw_fitted(canvas, text, {editor_layout::toolbar.x + 4, editor_layout::footer_y},
              {.size = 23,
               .color = form_.complaint().empty() ? palette.text_dim : palette.danger,
               .max_width = editor_layout::toolbar.width});
}

}  // namespace

Loaded<std::unique_ptr<Screen>> make_editor_screen(
    Context& context, const std::optional<std::filesystem::path>& file) {
  const Launch& launch = context.launch;
  Loaded<std::unique_ptr<Document>> document =
      Document::open(file, {launch.resource_dir, launch.data_dir}, context.backups);
  if (!document.value) return {std::nullopt, document.problems};
  return {std::make_unique<EditorScreen>(context, std::move(*document.value)), {}};
}

}  // namespace pd
