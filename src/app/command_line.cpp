#include "app/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <limits>
#include <locale>
#include <span>
#include <sstream>

#include "app/commands/check.hpp"
#include "app/commands/simulate.hpp"
#include "io/text.hpp"
#include "profile/settings_keys.hpp"
#include "replay/rival.hpp"

namespace pd {
namespace {

constexpr int highest_rank = 5;

// Stricter than CLI11, which wraps -1, reads 010 as octal and follows the locale.
template <class Number>
std::optional<Number> number_within(const std::string& text, Number least, Number most) {
  Number number{};
  const char* end = text.data() + text.size();
  const std::from_chars_result read = std::from_chars(text.data(), end, number);
  if (read.ec != std::errc{} || read.ptr != end) return std::nullopt;
  return number >= least && number <= most ? std::optional(number) : std::nullopt;
}

// Not every standard library has from_chars for a double.
std::optional<double> number_within(const std::string& text, double least, double most) {
  std::istringstream stream(text);
  stream.imbue(std::locale::classic());
  double number = 0;
  if (!(stream >> std::noskipws >> number) || !stream.eof()) return std::nullopt;
  return number >= least && number <= most ? std::optional(number) : std::nullopt;
}

std::optional<WindowSize> size_within(const std::string& text, WindowSize least, int most) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string::npos) return std::nullopt;
  const auto width = number_within(text.substr(0, cross), least.width, most);
  const auto height = number_within(text.substr(cross + 1), least.height, most);
  if (!width || !height) return std::nullopt;
  return WindowSize{*width, *height};
}

template <class Enum>
std::optional<Enum> choice_named(const std::string& word, std::span<const std::string_view> words) {
  const auto found = std::find(words.begin(), words.end(), lower_case(word));
  if (found == words.end()) return std::nullopt;
  return static_cast<Enum>(found - words.begin());
}

std::optional<std::vector<std::string>> names_between_commas(const std::string& text) {
  std::vector<std::string> names;
  for (const std::string& name : CLI::detail::split(text, ',')) {
    if (trimmed(name).empty()) return std::nullopt;
    names.push_back(lower_case(trimmed(name)));
  }
  return names;
}

// One name serves both players.
std::optional<SatelliteIds> satellites_named(const std::string& text) {
  const auto names = names_between_commas(text);
  if (!names || names->empty() || names->size() > max_players) return std::nullopt;
  return SatelliteIds{names->front(), names->back()};
}

struct Flag {
  std::string name;
  std::string placeholder;
  std::string help;
};

// `read` gives nothing for text that is not `wanted`.
template <class Value, class Read>
CLI::Option* add_value(CLI::App& app, const Flag& flag, std::optional<Value>& value,
                       const std::string& wanted, Read read) {
  const auto store = [&value, read, wanted, name = flag.name](const std::string& text) {
    value = read(text);
    if (!value) throw UsageError(fmt::format("{} takes {}, not {}", name, wanted, in_quotes(text)));
  };
  return app.add_option_function<std::string>(flag.name, store, flag.help)
      ->option_text(flag.placeholder);
}

CLI::Option* add_text(CLI::App& app, const Flag& flag, std::optional<std::string>& value) {
  return add_value(app, flag, value, "a name", [](const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
  });
}

template <class Number>
CLI::Option* add_number(CLI::App& app, const Flag& flag, std::optional<Number>& value, Number least,
                        Number most) {
  const char* kind = std::is_integral_v<Number> ? "a whole number" : "a number";
  return add_value(app, flag, value, fmt::format("{} from {} to {}", kind, least, most),
                   [=](const std::string& text) { return number_within(text, least, most); });
}

template <class Enum>
void add_word(CLI::App& app, Flag flag, std::optional<Enum>& value,
              std::span<const std::string_view> words) {
  const std::string list = fmt::format("{}", fmt::join(words, ", "));
  flag.help += ": " + list;
  add_value(app, flag, value, "one of " + list,
            [words](const std::string& text) { return choice_named<Enum>(text, words); });
}

class CommandLineParser {
 public:
  explicit CommandLineParser(std::string_view version) {
    app_.set_help_flag("-h,--help", "Show this help");
    app_.set_version_flag("--version", fmt::format("planetary-defense {}", version),
                          "Show the version");
    app_.require_subcommand(0, 1);
    app_.allow_extras();  // so that they can be named in our own words
    app_.allow_windows_style_options(false);
    add_play();
    add_simulate();
    add_file_commands();
    add_benchmark();
    app_.footer("Exit status: 0 for success, 1 for a bad file or a failure, 2 for a wrong call.");
  }

  CommandLine parse(const std::vector<std::string>& arguments) {
    try {
      app_.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForVersion& version) {
      return {.command = Command::print, .text = fmt::format("{}\n", version.what())};
    } catch (const CLI::Success&) {
      return {.command = Command::print, .text = app_.help()};
    } catch (const CLI::ParseError& error) {
      throw UsageError(error.what());
    }
    refuse_extras();
    for (const CLI::App* command : app_.get_subcommands()) refuse_misplaced(*command);
    for (const auto& [flag, given] : {std::pair{"--rank", call_.rank.has_value()},
                                      {"--route", call_.route.has_value()},
                                      {"--picks", call_.picks.has_value()},
                                      {"--fly-on", call_.fly_on}}) {
      if (given && !call_.campaign) throw UsageError(fmt::format("{} requires --campaign", flag));
    }
    if (call_.satellites && call_.satellites->front() != call_.satellites->back() &&
        !call_.campaign)
      throw UsageError("two different satellites require --campaign");
    if (call_.campaign && call_.level) throw UsageError("--campaign excludes --level");
    return call_;
  }

 private:
  CLI::App& add_command(Command command, const char* name, const char* help) {
    CLI::App& added = *app_.add_subcommand(name, help);
    added.callback([this, command] { call_.command = command; });
    // Taken by every command, so that a script can always pass them.
    add_common(added);
    return added;
  }

  void add_common(CLI::App& app) {
    app.add_flag_callback(
        "--mute", [this] { call_.mute = true; }, "Make no sound");
    add_text(app, {"--data-dir", "DIR", "Where settings, scores, replays and your levels live"},
             call_.data_dir);
  }

  void add_window(CLI::App& app) {
    CLI::Option* fullscreen = app.add_flag_callback(
        "--fullscreen", [this] { call_.fullscreen = true; }, "Fill the screen");
    app.add_flag_callback(
           "--windowed", [this] { call_.fullscreen = false; }, "Run in a window")
        ->excludes(fullscreen)
        ->option_text(" ");
    fullscreen->option_text(" ");
    app.add_flag_callback(
        "--verbose", [this] { call_.verbose = true; },
        "Tell standard error about devices, screens and the score");
    add_size(app, "The window's size, such as 1280x720");
    add_text(app, {"--language", "CODE", "Speak this language, such as de, or that of a .po file"},
             call_.language);
  }

  void add_benchmark() {
    CLI::App& app =
        add_command(Command::benchmark, "benchmark", "Measure this machine and print JSON");
    add_size(app, "The size of the picture to draw");
    add_text(app,
             {"--part", "NAME",
              "Only wave, campaign, flying, dense, simulation, bombs, modules or a stage"},
             call_.part);
  }

  void add_size(CLI::App& app, const char* help) {
    const WindowSize least{min_window_width, min_window_height};
    const int most = max_window_side;
    add_value(app, {"--size", "WxH", help}, call_.size,
              fmt::format("a size from {0}x{1} to {2}x{2}", least.width, least.height, most),
              [=](const std::string& text) { return size_within(text, least, most); });
  }

  CLI::Option* add_game(CLI::App& app) {
    CLI::Option* level =
        add_text(app, {"--level", "LEVEL", "Play 1, 2, 3, a level's name or a file"}, call_.level);
    add_number(app, {"--seed", "N", "The same seed gives the same waves"}, call_.seed,
               std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max());
    add_difficulty(app);
    CLI::Option* campaign = app.add_flag_callback(
        "--campaign", [this] { call_.campaign = true; }, "Start a campaign");
    campaign->excludes(level)->option_text(" ");
    add_number(app, {"--rank", "N", "The campaign's rank"}, call_.rank, 1, highest_rank);
    add_value(app, {"--modules", "A,B:3", "Start with these modules or fusions, unranked"},
              call_.modules, "names with commas between them", names_between_commas);
    add_value(app, {"--satellite", "NAME", "Fly this satellite; A,B gives each player their own"},
              call_.satellites, "a name, or two with a comma between them", satellites_named);
    return level;
  }

  void add_difficulty(CLI::App& app) {
    add_word(app, {"--difficulty", "WORD", "How hard"}, call_.difficulty, difficulty_words);
  }

  void add_play() {
    CLI::Option* select =
        app_.add_flag("--level-select", call_.level_select, "Open on level select");
    CLI::Option* attract = app_.add_flag("--attract", call_.attract, "Open in attract mode");
    app_.add_flag("--kiosk", call_.kiosk, "Run as a cabinet: fullscreen, no quit and no options");
    add_game(app_)->excludes(select, attract);
    app_.get_option("--campaign")->excludes(select, attract);
    app_.add_flag("--arcade", call_.arcade, "Start Arcade")
        ->excludes(select, attract, "--level", "--campaign")
        ->option_text(" ");
    add_number(app_, {"--players", "N", "With 2, the second has a gamepad, or else the mouse"},
               call_.players, 1, static_cast<int>(max_players));
    add_number(app_, {"--beat", "N", "Show this score to beat"}, call_.score_to_beat,
               std::int64_t{0}, std::numeric_limits<std::int64_t>::max());
    add_value(app_, {"--splits", "TEXT", "That score at each wave's end, as a link has it"},
              call_.splits, "the splits of a link", read_splits);
    app_.add_flag("--once", call_.once,
                  "Let the other flags govern only the first run, as a link does");
    select->excludes(attract)->option_text(" ");
    attract->option_text(" ");
    add_window(app_);
    add_common(app_);
  }

  void add_simulate() {
    CLI::App& app =
        add_command(Command::simulate, "simulate",
                    "Play a level or the campaign with no display or sound, and print JSON");
    add_game(app);
    add_word(app, {"--pilot", "PILOT", "Who plays"}, call_.pilot, simulate_pilot_names);
    add_word(app, {"--route", "WORD", "Which sectors a pilot takes"}, call_.route,
             route_rule_names);
    add_word(app, {"--picks", "WORD", "How a pilot takes modules"}, call_.picks, pick_rule_names);
    app.add_flag("--fly-on", call_.fly_on, "Go on after a win");
    add_number(app, {"--players", "N", "Satellites, each with that pilot"}, call_.players, 1,
               static_cast<int>(max_players));
    add_number(app, {"--seconds", "S", "Stop after this many game seconds"}, call_.seconds, 0.0,
               max_simulate_seconds);
    add_text(app, {"--trace", "FILE", "Write one JSON object a tick; - is standard output"},
             call_.trace);
    CLI::Option* screenshot =
        add_text(app, {"--screenshot", "FILE.png", "Write the last frame"}, call_.screenshot);
    app.add_flag("--xray", call_.xray, "Show the X-ray overlay in the screenshot")
        ->needs(screenshot)
        ->option_text(" ");
    add_text(app, {"--record", "FILE", "Write a replay"}, call_.record);
  }

  void add_file_commands() {
    CLI::App& check = add_command(Command::check, "check",
                                  "Report every problem in level, module and campaign files");
    check.add_option("FILE", call_.files, "Level files")->required()->option_text("...");
    CLI::Option* play =
        check.add_flag("--play", call_.play_pilots, "Also let the pilots play and rate each level");
    add_number(check, {"--seeds", "N", "Games for each pilot, with --play"}, call_.seeds, 1,
               max_check_seeds)
        ->needs(play);
    add_number(check, {"--budget", "S", "Real seconds for each level's games, with --play"},
               call_.budget_seconds, 1.0, max_check_budget_seconds)
        ->needs(play);
    add_difficulty(check);

    CLI::App& replay = add_command(Command::replay, "replay", "Watch a replay");
    const auto store_file = [this](const std::string& file) { call_.files = {file}; };
    replay.add_option_function<std::string>("FILE", store_file, "A replay")
        ->required()
        ->option_text(" ");
    replay.add_flag("--race", call_.race, "Play against it, on its seed");
    add_window(replay);

    CLI::App& edit = add_command(Command::edit, "edit", "Open the level editor");
    edit.add_option_function<std::string>("FILE", store_file, "A level; without one, a new level")
        ->option_text(" ");
    add_window(edit);

    CLI::App& verify = add_command(Command::verify, "verify", "Re-run replays with no display");
    verify.add_option("FILE", call_.files, "Replays")->required()->option_text("...");

    for (CLI::App* transfer :
         {&add_command(Command::export_profile, "export", "Write the whole profile as one zip"),
          &add_command(Command::import_profile, "import", "Add an exported profile to this one")}) {
      transfer->add_option_function<std::string>("FILE", store_file, "A zip")
          ->required()
          ->option_text(" ");
    }
  }

  void refuse_extras() const {
    for (const std::string& extra : app_.remaining(true)) {
      if (extra != "--") throw UsageError("unexpected argument " + in_quotes(extra) + hint(extra));
    }
  }

  std::string hint(const std::string& extra) const {
    const std::vector<CLI::App*> chosen = app_.get_subcommands();
    const CLI::App& app = chosen.empty() ? app_ : *chosen.front();
    std::vector<std::string> names;
    for (const CLI::Option* option : app.get_options()) names.push_back(option->get_name());
    for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
    const std::vector<std::string_view> known(names.begin(), names.end());
    const std::optional<std::string_view> nearest = nearest_word(extra, known);
    return nearest && *nearest != extra ? fmt::format("; did you mean {}?", *nearest)
                                        : "; see --help";
  }

  // A flag may come before its command, but is never silently dropped.
  void refuse_misplaced(const CLI::App& command) const {
    for (const CLI::Option* option : app_.get_options()) {
      if (option->count() == 0 || command.get_option_no_throw(option->get_name()) != nullptr)
        continue;
      throw UsageError(
          fmt::format("{} does not apply to {}", option->get_name(), command.get_name()));
    }
  }

  CLI::App app_{"Defend a small planet from an orbit you cannot leave.", "planetary-defense"};
  CommandLine call_;
};

}  // namespace

UsageError::UsageError(std::string_view cause) : std::runtime_error(printable(cause)) {}

CommandLine parse_command_line(const std::vector<std::string>& arguments,
                               std::string_view version) {
  return CommandLineParser(version).parse(arguments);
}

}  // namespace pd
