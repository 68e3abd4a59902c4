#include <algorithm>

#include "io/disk.hpp"
#include "levels/key_reader.hpp"
#include "levels/level_file.hpp"
#include "levels/level_flaws.hpp"
#include "levels/level_tables.hpp"

namespace pd {
namespace {

template <class Rules>
void read_each(KeyReader& reader, const std::vector<const toml::node*>& written,
               std::vector<Rules>& list) {
  list.resize(written.size());
  for (std::size_t i = 0; i < list.size(); ++i) reader.read(*written[i], table_of(list[i]));
}

void read_tables(KeyReader& reader, const toml::table& root, Level& level) {
  for (const KeyTable& table : fixed_tables(level)) {
    if (const toml::node* written = table.name.empty() ? &root : root.get(table.name)) {
      reader.read(*written, table);
    } else if (reader.is_misspelt(table.name)) {
      reader.doubt(table);
    }
  }
  if (const toml::node* moon = root.get("moon")) reader.read(*moon, table_of(level.moon.emplace()));
  read_each(reader, reader.list(root, "reaction", max_reactions), level.reactions);
  read_each(reader, reader.list(root, "turret", max_turrets), level.turrets);
  read_each(reader, reader.list(root, "wave", max_waves), level.waves);
}

void require_name_and_wave(KeyReader& reader, const toml::table& root, const Level& level) {
  const toml::node* name = root.get("name");
  if (level.name.find_first_not_of(' ') == std::string::npos && !reader.is_doubtful(&level.name) &&
      !reader.is_misspelt("name")) {
    reader.report(name != nullptr ? place_of(name->source()) : TextPlace{1, 1},
                  "the level needs a name, such as name = \"My level\" at the top of the file");
  }
  if (level.waves.empty() && !reader.is_misspelt("wave")) {
    reader.report({1, 1}, "the level needs at least one [[wave]]");
  }
}

void report_geometry(KeyReader& reader, const Level& level) {
  const auto doubtful = [&](const void* member) {
    return reader.is_doubtful(member) || (member == &level.moon && reader.is_misspelt("moon"));
  };
  for (const Flaw& flaw : geometry_flaws(level)) {
    if (std::none_of(flaw.values.begin(), flaw.values.end(), doubtful)) {
      reader.report(reader.place_of(flaw.values), flaw.cause);
    }
  }
}

enum class Finish : bool { unfinished, playable };

Loaded<Level> read_level(std::string_view bytes, const std::string& file, Finish finish,
                         Problems* warnings) {
  if (bytes.size() > max_level_bytes) {
    return {std::nullopt, {{file, {}, too_large(bytes.size(), max_level_bytes)}}};
  }
  const Loaded<toml::table> root = parse_toml(bytes, file);
  if (!root.value) return {std::nullopt, root.problems};
  if (root.value->empty()) {
    return {std::nullopt,
            {{file, {1, 1}, "the file is empty; a level needs a name and a [[wave]]"}}};
  }
  Level every_table = level_with_every_table();
  KeyReader reader(file, tables_of(every_table));
  if (!reader.knows_format(*root.value, level_format)) return {std::nullopt, reader.problems()};

  Level level;
  read_tables(reader, *root.value, level);
  if (finish == Finish::playable || level.waves.empty()) {
    require_name_and_wave(reader, *root.value, level);
    report_geometry(reader, level);
  }
  if (Problems problems = reader.problems(); !problems.empty()) return {std::nullopt, problems};
  if (warnings != nullptr) {
    *warnings = reader.warnings();
    for (const Flaw& odd : oddities(level)) {
      warnings->push_back({file, reader.place_of(odd.values), odd.cause});
    }
    sort_by_place(*warnings);
  }
  return {level, {}};
}

}  // namespace

Loaded<Level> parse_level(std::string_view bytes, const std::string& file, Problems* warnings) {
  return read_level(bytes, file, Finish::playable, warnings);
}

Loaded<Level> parse_unfinished_level(std::string_view bytes, const std::string& file) {
  return read_level(bytes, file, Finish::unfinished, nullptr);
}

Loaded<Level> load_level(const std::filesystem::path& path, Problems* warnings) {
  const Loaded<std::string> bytes = read_file(path, max_level_bytes);
  if (!bytes.value) return {std::nullopt, bytes.problems};
  return parse_level(*bytes.value, to_utf8(path), warnings);
}

}  // namespace pd
