#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "editor/edits.hpp"
#include "io/disk.hpp"
#include "levels/campaign_file.hpp"
#include "levels/module_file.hpp"
#include "screens/context.hpp"
#include "screens/editor/field_view.hpp"
#include "screens/editor/file_actions.hpp"
#include "screens/editor/inspector.hpp"
#include "screens/editor/layout.hpp"
#include "screens/editor/ratings.hpp"
#include "screens/editor/timeline.hpp"
#include "screens/editor/toolbar.hpp"
#include "screens/screens.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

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

  bool is_holding() const;
  void edit(std::optional<EditorCommand> command);
  void take_editing_key(const Keystroke& stroke, Draft& work);
  void take_keys();
  void obey(EditorCommand command);
  void select(Selection selection);
  void keep_selection_valid(const Level& level);
  void follow_draft();
  void try_out();
  void draw_footer(Canvas& canvas) const;

  std::unique_ptr<Document> document_;
  FileActions files_{context, *document_};
  EditorLayout layout_;
  Menu menu_{input, feedback, MenuKind::form};
  FieldView field_{input, layout_};
  Timeline timeline_{input, menu_, layout_};
  Inspector inspector_{input, menu_, modules_in(context.launch.resource_dir)};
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
  const TypingFocus& typing = menu_.typing();
  const bool was_typing = typing.is_active();
  layout_ = lay_out_editor(input);
  keep_selection_valid(draft().level);
  feedback.requests.keyboard = KeyboardUse::shortcuts;
  menu_.begin();
  if (typing.has_just_ended()) history().end_step();
  const std::optional<EditorCommand> command = offer_toolbar(
      input, menu_, layout_.toolbar, *document_, {field_.xray, context.backups.is_failing()});
  edit(command);
  menu_.end();
  if (!is_holding() && (typing.has_just_ended() || !typing.is_active())) history().end_step();
  if (command) {
    obey(*command);
  } else if (!is_holding()) {
    take_keys();
  }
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

bool EditorScreen::is_holding() const {
  return input.controls.pointer.held || input.controls.fingers[0].down;
}

void EditorScreen::edit(std::optional<EditorCommand> command) {
  const Controls& controls = input.controls;
  Draft work = draft();
  if (command == EditorCommand::add_turret && add_turret(work)) {
    select({Selectable::turret, work.level.turrets.size() - 1});
  }
  if (command == EditorCommand::add_moon) {
    add_moon(work.level);
    select({Selectable::moon});
  }
  if (const std::optional<Moment> moment = timeline_.update(work)) {
    sought_ = moment;
    select({Selectable::wave});
  }
  if (const std::optional<Selection> picked = field_.update(work.level, work.wave, selected_)) {
    select(*picked);
  }
  inspector_.update(layout_.inspector, work, selected_);
  // Keys wait while something is being dragged, which they might delete.
  if (!is_holding()) {
    for (const Keystroke& stroke : menu_.typing().unused_keystrokes())
      take_editing_key(stroke, work);
  }
  const bool was_held = std::exchange(was_held_, is_holding());
  if (was_held || is_holding() || controls.pointer.clicked || !controls.keystrokes.empty()) {
    history().change(std::move(work));
  }
}

void EditorScreen::take_editing_key(const Keystroke& stroke, Draft& work) {
  keep_selection_valid(work.level);
  const EditKey key = stroke.key;
  const Selectable kind = selected_.kind;
  const std::size_t last = work.level.waves.size() - 1;
  if ((key == EditKey::erase || key == EditKey::backspace) && !stroke.repeat) {
    if (kind == Selectable::turret) delete_turret(work, selected_.turret);
    if (kind == Selectable::moon) delete_moon(work.level);
    if (kind == Selectable::wave && key == EditKey::erase) delete_wave(work);
  } else if (key == EditKey::duplicate) {
    if (kind == Selectable::wave) copy_wave(work);
    if (kind == Selectable::turret && copy_turret(work, selected_.turret)) {
      selected_.turret = work.level.turrets.size() - 1;
    }
  } else if (key == EditKey::left || key == EditKey::home) {
    work.wave = key == EditKey::left && work.wave > 0 ? work.wave - 1 : 0;
    select({Selectable::wave});
  } else if (key == EditKey::right || key == EditKey::end) {
    work.wave = key == EditKey::right && work.wave < last ? work.wave + 1 : last;
    select({Selectable::wave});
  }
}

// Those that act on the document or the view as a whole.
void EditorScreen::take_keys() {
  const Controls& controls = input.controls;
  if (controls.menu.back && controls.last_device == Device::gamepad) return files_.leave();
  for (const Keystroke& stroke : menu_.typing().unused_keystrokes()) {
    const EditKey key = stroke.key;
    if (key == EditKey::undo) history().undo();
    if (key == EditKey::redo) history().redo();
    if (key == EditKey::space) timeline_.paused = !timeline_.paused;
    if (key == EditKey::find) inspector_.start_search();
    if (key == EditKey::up || key == EditKey::down)
      menu_.scroll_by(key == EditKey::up ? -0.1 : 0.1);
    if (key == EditKey::page_up) menu_.scroll_by(-0.85);
    if (key == EditKey::page_down) menu_.scroll_by(0.85);
    // Each of these may open another screen, so nothing follows it.
    if (key == EditKey::save) return files_.save();
    if (key == EditKey::enter) return try_out();
    if (key == EditKey::escape) return files_.leave();
  }
}

void EditorScreen::obey(EditorCommand command) {
  if (command == EditorCommand::leave) files_.leave();
  if (command == EditorCommand::xray) field_.xray = !field_.xray;
  if (command == EditorCommand::undo) history().undo();
  if (command == EditorCommand::redo) history().redo();
  if (command == EditorCommand::share) files_.share();
  if (command == EditorCommand::save) files_.save();
  if (command == EditorCommand::play) try_out();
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
  if (rated_version_ == version || (history().is_in_step() && is_holding())) return;
  is_playable ? survey_.rate(draft().level) : survey_.stop();
  rated_version_ = version;
}

void EditorScreen::try_out() {
  if (!flaws_of(draft().level).empty()) {
    feedback.audio.play(InterfaceSound::refuse);
    return feedback.notices.post(tr("Put right what is shown in red first."));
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
  draw_ratings(canvas, layout_.ratings, survey_, level.endless);
  draw_plate(canvas, layout_.inspector);
  menu_.draw_items(canvas);
  draw_footer(canvas);
}

void EditorScreen::draw_footer(Canvas& canvas) const {
  const Palette& palette = canvas.palette();
  const std::string_view complaint = menu_.typing().complaint();
  Text text = complaint.empty() ? field_.hint() : Text(complaint);
  if (text.empty()) text = Text(menu_.shown_hint());
  if (text.empty()) {
    text =
        tr("Drag anything on the field. Pick a wave below it, and set its enemies on the right. "
           "A number can be dragged sideways, or typed.");
  }
  draw_text(canvas, text, inset(layout_.footer, 4, 0),
            {.size = 23, .color = complaint.empty() ? palette.text_dim : palette.danger});
}

}  // namespace

Loaded<std::unique_ptr<Screen>> make_editor_screen(Context& context,
                                                   const std::optional<std::filesystem::path>& file,
                                                   bool as_remix) {
  const Launch& launch = context.launch;
  Loaded<std::unique_ptr<Document>> document =
      Document::open(file, {launch.resource_dir, launch.data_dir}, context.backups, as_remix);
  if (!document.value) return {std::nullopt, document.problems};
  return {std::make_unique<EditorScreen>(context, std::move(*document.value)), {}};
}

}  // namespace pd
