#include "levels/campaign_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "levels/key_reader.hpp"
#include "levels/level_file.hpp"
#include "levels/module_file.hpp"

namespace pd {
namespace {

constexpr std::string_view index_file = "campaign.toml";
constexpr std::string_view toml_ending = ".toml";

// "sectors/ambush.toml" is the member "ambush" of the folder "sectors".
std::optional<std::string> id_within(std::string_view folder, std::string_view name) {
  if (!name.starts_with(fmt::format("{}/", folder)) || !name.ends_with(toml_ending)) {
    return std::nullopt;
  }
  name.remove_suffix(toml_ending.size());
  return std::string(name.substr(folder.size() + 1));
}

std::vector<std::string_view> ids_of(std::span<const Module> modules) {
  std::vector<std::string_view> ids;
  for (const Module& module : modules) ids.emplace_back(module.id);
  return ids;
}

std::optional<std::string> fitting_fault(const Campaign& campaign, const std::string& name) {
  if (fitting_named(campaign, name)) return std::nullopt;
  const std::string id = name.substr(0, name.find(':'));
  const std::optional<std::size_t> module = find_module(campaign, id);
  if (!module) return no_such_name("module", id, ids_of(campaign.modules));
  const std::int32_t top = campaign.modules[*module].top_level();
  return fmt::format("there is no {}; {} has {}", in_quotes(name), in_quotes(id),
                     top == 1 ? "only one level" : fmt::format("levels 1 to {}", top));
}

KeyTable reward_table(std::string_view name, Reward& reward) {
  return {name,
          {{"points", WholeKey{&reward.points, 0, 1'000'000}},
           {"hull", WholeKey{&reward.hull, 0, 99}},
           {"health", WholeKey{&reward.health, 0, 999}},
           {"picks", WholeKey{&reward.picks, 0, 9}},
           {"rerolls", WholeKey{&reward.rerolls, 0, 9}}}};
}

KeyTable act_table(Act& act) {
  return {"act", {{"name", TextKey{&act.name, 60}}, {"sectors", WholeKey{&act.sectors, 1, 9}}}};
}

class CampaignReader {
 public:
  CampaignReader(const RuleFiles& files, std::string folder)
      : files_(files), folder_(std::move(folder)) {}

  Loaded<Campaign> read() {
    read_stages("sectors", false);
    read_stages("bosses", true);
    read_modules("modules", campaign_.modules);
    read_modules("fusions", campaign_.modules, ModuleKind::fusion);
    read_modules("satellites", campaign_.satellites, ModuleKind::satellite);
    std::ranges::stable_sort(campaign_.satellites, {}, &Module::feat);
    read_modules("ranks", campaign_.ranks);
    read_modules("twists", campaign_.twists);
    check_ranks();
    const auto is_index = [](const RuleFile& file) { return file.name == index_file; };
    if (const auto index = std::find_if(files_.begin(), files_.end(), is_index);
        index != files_.end()) {
      read_index(*index);
    } else {
      problems_.push_back({path_of(index_file), {}, "is missing"});
    }
    if (!problems_.empty()) return {std::nullopt, problems_};
    return {std::move(campaign_), {}};
  }

 private:
  std::string path_of(std::string_view name) const { return fmt::format("{}/{}", folder_, name); }

  void note(const Problems& problems) {
    problems_.insert(problems_.end(), problems.begin(), problems.end());
  }

  // A broken one is listed too, so that the act that names it is not blamed as well.
  void read_stages(std::string_view folder, bool boss) {
    for (const RuleFile& file : files_) {
      const auto id = id_within(folder, file.name);
      if (!id) continue;
      const Loaded<Level> level = parse_level(file.text, path_of(file.name));
      note(level.problems);
      if (level.value && level.value->endless) {
        problems_.push_back({path_of(file.name), {}, "is endless, so no run could get past it"});
      }
      campaign_.stages.push_back(
          {*id, std::make_shared<const Level>(level.value.value_or(Level{})), boss});
    }
  }

  void read_modules(std::string_view folder, std::vector<Module>& modules,
                    ModuleKind kind = ModuleKind::module) {
    for (const RuleFile& file : files_) {
      const auto id = id_within(folder, file.name);
      if (!id) continue;
      const Loaded<Module> module = parse_module(file.text, path_of(file.name), kind, &modules);
      note(module.problems);
      if (kind == ModuleKind::fusion && find_module(campaign_, *id))
        problems_.push_back({path_of(file.name), {}, "has the same name as a module's file"});
      modules.push_back(module.value.value_or(Module{}));
      modules.back().id = *id;
    }
  }

  void check_ranks() {
    const std::vector<Module>& ranks = campaign_.ranks;
    for (std::size_t i = 0; i < std::max<std::size_t>(ranks.size(), 1); ++i) {
      if (i < ranks.size() && i < max_ranks && ranks[i].id == std::to_string(i + 1)) continue;
      return note({{path_of("ranks"),
                    {},
                    fmt::format("must hold 1.toml, 2.toml and so on with none left out, up to {}",
                                max_ranks)}});
    }
  }

  void read_index(const RuleFile& file) {
    const Loaded<toml::table> root = parse_toml(file.text, path_of(file.name));
    if (!root.value) return note(root.problems);
    using Names = std::span<const std::string_view>;
    static constexpr std::array<std::string_view, 1> lists{"practice_modules"};
    Act any_act;
    const std::vector<KeyTable> tables{
        {"",
         {{"ending", TextKey{&campaign_.ending, 500}},
          {"modules_offered", WholeKey{&campaign_.modules_offered, 1, 3}},
          {"slots", WholeKey{&campaign_.slots, 0, 8}},
          {"lean", WholeKey{&campaign_.lean, 1, 20}},
          {"rerolls", WholeKey{&campaign_.rerolls, 0, 9}},
          {"picks_every", WholeKey{&campaign_.picks_every, 1, 9}},
          {"fly_on", FlagKey{&campaign_.fly_on}}}},
        reward_table("easier", campaign_.easier),
        reward_table("harder", campaign_.harder),
        reward_table("boss", campaign_.boss),
        reward_table("repair", campaign_.repair),
        act_table(any_act)};
    KeyReader reader(path_of(file.name), tables);
    if (!reader.knows_format(*root.value, level_format)) return note(reader.problems());
    for (const KeyTable& table : std::span(tables).first(tables.size() - 1)) {
      const toml::node* written = table.name.empty() ? &*root.value : root.value->get(table.name);
      if (written != nullptr) reader.read(*written, table, table.name.empty() ? lists : Names());
    }
    if (const toml::node* ids = root.value->get(lists.front())) read_practice_modules(reader, *ids);
    for (const toml::node* act : reader.list(*root.value, "act", max_acts)) read_act(reader, *act);
    if (campaign_.acts.empty() && !reader.is_misspelt("act")) {
      reader.report({1, 1}, "the campaign needs at least one [[act]]");
    }
    note(reader.problems());
  }

  void read_practice_modules(KeyReader& reader, const toml::node& written) {
    const toml::array* ids = written.as_array();
    if (ids == nullptr || ids->size() > max_rule_files) {
      return reader.report(place_of(written.source()),
                           R"(this must be a list of modules, such as ["flak", "prism"])");
    }
    for (const toml::node& written_id : *ids) {
      const std::string& id = campaign_.practice_modules.emplace_back(written_id.value_or(""));
      if (!find_module(campaign_, id))
        reader.report(place_of(written_id.source()),
                      no_such_name("module", id, ids_of(campaign_.modules)));
    }
  }

  void read_act(KeyReader& reader, const toml::node& written) {
    static constexpr std::array<std::string_view, 3> lists{"easier", "harder", "boss"};
    Act& act = campaign_.acts.emplace_back();
    reader.read(written, act_table(act), lists);
    const toml::table* table = written.as_table();
    if (table == nullptr) return;
    act.easier = read_sectors(reader, *table, "easier");
    act.harder = read_sectors(reader, *table, "harder");
    if (const toml::node* boss = table->get("boss")) {
      act.bosses = read_bosses(reader, *boss);
    } else {
      reader.report(place_of(table->source()), "the act needs a boss, such as boss = \"hive\"");
    }
  }

  std::vector<std::size_t> read_bosses(KeyReader& reader, const toml::node& written) const {
    const toml::array* names = written.as_array();
    if (names == nullptr) return {read_stage_name(reader, written, true)};
    if (names->empty() || names->size() > max_rule_files) {
      reader.report(place_of(written.source()),
                    fmt::format(R"(this must name 1 to {} bosses, such as boss = ["a", "b"])",
                                max_rule_files));
      return {};
    }
    std::vector<std::size_t> bosses;
    for (const toml::node& name : *names) bosses.push_back(read_stage_name(reader, name, true));
    return bosses;
  }

  std::vector<std::size_t> read_sectors(KeyReader& reader, const toml::table& act,
                                        std::string_view key) const {
    const toml::node* written = act.get(key);
    const toml::array* names = written != nullptr ? written->as_array() : nullptr;
    if (names == nullptr || names->empty() || names->size() > max_rule_files) {
      reader.report(
          place_of(written != nullptr ? written->source() : act.source()),
          fmt::format(R"(the act needs a list of 1 to {} sectors, such as {} = ["a", "b"])",
                      max_rule_files, key));
      return {};
    }
    std::vector<std::size_t> sectors;
    for (const toml::node& name : *names) sectors.push_back(read_stage_name(reader, name, false));
    return sectors;
  }

  std::size_t read_stage_name(KeyReader& reader, const toml::node& written, bool boss) const {
    const std::string id = written.value_or(std::string());
    std::vector<std::string_view> known;
    for (std::size_t i = 0; i < campaign_.stages.size(); ++i) {
      if (campaign_.stages[i].boss != boss) continue;
      if (campaign_.stages[i].id == id) return i;
      known.emplace_back(campaign_.stages[i].id);
    }
    reader.report(place_of(written.source()),
                  written.is_string()
                      ? no_such_name(boss ? "file in bosses" : "file in sectors", id, known)
                      : fmt::format("this must be a name in quotes, not {}", kind_name(written)));
    return 0;
  }

  const RuleFiles& files_;
  std::string folder_;
  Campaign campaign_;
  Problems problems_;
};

std::vector<std::string> rule_file_names(const std::filesystem::path& folder, Twists twists) {
  std::vector<std::string> names{std::string(index_file)};
  for (const std::string_view part :
       {"sectors", "bosses", "modules", "fusions", "satellites", "ranks", "twists"}) {
    if (part == "twists" && twists == Twists::left_out) continue;
    for (const std::filesystem::path& path : list_folder(folder / part)) {
      const std::string name = fmt::format("{}/{}", part, to_utf8(path.filename()));
      if (name.ends_with(toml_ending)) names.push_back(name);
    }
  }
  return names;
}

}  // namespace

Loaded<Campaign> parse_campaign(const RuleFiles& files, const std::string& folder) {
  return CampaignReader(files, folder).read();
}

Loaded<RunPlan> load_campaign(const std::filesystem::path& folder, Twists twists) {
  const std::vector<std::string> names = rule_file_names(folder, twists);
  if (names.size() > max_rule_files) {
    return {std::nullopt,
            {file_problem(folder, fmt::format("holds {} files, and the limit is {}", names.size(),
                                              max_rule_files))}};
  }
  RuleFiles files;
  std::size_t bytes = 0;
  for (const std::string& name : names) {
    Loaded<std::string> text = read_file(folder / path_from_utf8(name), max_level_bytes);
    if (!text.value) return {std::nullopt, text.problems};
    bytes += text.value->size();
    if (bytes > max_campaign_bytes) {
      return {std::nullopt,
              {file_problem(folder, fmt::format("holds over {} MiB, too much for a replay to carry",
                                                max_campaign_bytes >> 20U))}};
    }
    files.push_back({name, std::move(*text.value)});
  }
  Loaded<Campaign> campaign = parse_campaign(files, to_utf8(folder));
  if (!campaign.value) return {std::nullopt, campaign.problems};
  RunPlan plan{.rule_files = std::make_shared<const RuleFiles>(std::move(files)),
               .campaign = std::make_shared<const Campaign>(std::move(*campaign.value)),
               .rank = 1};
  plan.levels = {plan.campaign->stages[plan.campaign->acts.front().easier.front()].level};
  return {std::move(plan), {}};
}

RuleFileKind kind_of_rule_file(const std::filesystem::path& path) {
  const std::string text = read_file(path, max_level_bytes).value.value_or("");
  const toml::table root = parse_toml(text, "").value.value_or(toml::table{});
  if (root.contains("wave")) return RuleFileKind::level;
  if (path.filename() == index_file) return RuleFileKind::campaign;
  const std::filesystem::path folder = path.parent_path().filename();
  const bool module = folder == "modules" || folder == "ranks" || folder == "twists" ||
                      folder == "fusions" || folder == "satellites" || root.contains("parts") ||
                      root.contains("set") || root.contains("add") || root.contains("times") ||
                      root.contains("icon");
  return module ? RuleFileKind::module : RuleFileKind::level;
}

std::filesystem::path campaign_folder(const std::filesystem::path& resource_dir) {
  return resource_dir / "levels" / "campaign";
}

std::vector<const Stage*> stages_in_order(const Campaign& campaign) {
  std::vector<const Stage*> stages;
  for (const Act& act : campaign.acts) {
    for (const std::vector<std::size_t>& list : {act.easier, act.harder, act.bosses}) {
      for (const std::size_t index : list) {
        const Stage* stage = &campaign.stages[index];
        if (std::find(stages.begin(), stages.end(), stage) == stages.end()) stages.push_back(stage);
      }
    }
  }
  return stages;
}

LevelEntry stage_entry(const std::filesystem::path& folder, const Stage& stage) {
  return {folder / (stage.boss ? "bosses" : "sectors") / path_from_utf8(stage.id + ".toml"),
          stage.boss ? LevelSource::boss : LevelSource::sector, stage.level->name, stage.level};
}

std::optional<std::string> campaign_plan_fault(const RunPlan& plan) {
  if (plan.rank < 1 || plan.rank > plan.campaign->ranks.size()) {
    return fmt::format("there is no rank {}; the ranks are 1 to {}", plan.rank,
                       plan.campaign->ranks.size());
  }
  return build_fault(*plan.campaign, plan.modules, plan.satellites);
}

std::optional<std::string> build_fault(const Campaign& campaign,
                                       std::span<const std::string> modules,
                                       const SatelliteIds& satellites) {
  std::set<std::size_t> named;
  for (const std::string& name : modules) {
    if (auto fault = fitting_fault(campaign, name)) return fault;
    const std::size_t module = fitting_named(campaign, name).value_or(Fitting{}).module;
    if (!named.insert(module).second)
      return fmt::format("the module {} is named twice", in_quotes(campaign.modules[module].id));
  }
  for (const std::string& id : satellites) {
    if (!id.empty() && find_satellite(campaign, id) == nullptr)
      return no_such_name("satellite", id, ids_of(campaign.satellites));
  }
  return std::nullopt;
}

std::optional<std::string> fit_build(RunPlan& plan, const Campaign& campaign,
                                     std::span<const std::string> modules,
                                     const std::string& satellite) {
  const SatelliteIds satellites{satellite, satellite};
  if (auto fault = build_fault(campaign, modules, satellites)) return fault;
  plan.modules.assign(modules.begin(), modules.end());
  if (!satellite.empty()) plan.satellites = satellites;
  if (plan.campaign) return std::nullopt;
  for (std::shared_ptr<const Level>& level : plan.levels) {
    Level fitted = *level;
    apply_build(fitted, campaign, build_named(campaign, modules),
                satellite.empty() ? nullptr : find_satellite(campaign, satellite));
    level = std::make_shared<const Level>(std::move(fitted));
  }
  return std::nullopt;
}

}  // namespace pd
