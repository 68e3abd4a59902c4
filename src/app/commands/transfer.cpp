#include "app/commands/transfer.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/settings_store.hpp"
#include "io/disk.hpp"
#include "screens/context.hpp"

namespace pd {
namespace {

int fail_transfer(const Problems& problems) {
  fmt::print(stderr, "{}\n", describe(problems));
  return EXIT_FAILURE;
}

int report_transfer(const nlohmann::ordered_json& line) {
  constexpr bool only_ascii = true;
  fmt::print("{}\n",
             line.dump(-1, ' ', only_ascii, nlohmann::ordered_json::error_handler_t::replace));
  return EXIT_SUCCESS;
}

}  // namespace

int run_export(const std::filesystem::path& file, const Launch& launch) {
  if (!launch.data_dir) return fail_transfer({Problem{.cause = no_home_folder}});
  std::error_code ignored;
  if (!std::filesystem::is_directory(*launch.data_dir, ignored)) {
    return fail_transfer({file_problem(*launch.data_dir, "there is no profile here to export")});
  }
  if (const auto failure = export_profile(*disk_storage(*launch.data_dir), file))
    return fail_transfer({*failure});
  return report_transfer(
      {{"file", to_utf8(file)}, {"bytes", std::filesystem::file_size(file, ignored)}});
}

int run_import(const std::filesystem::path& file, const Launch& launch) {
  if (!launch.data_dir) return fail_transfer({Problem{.cause = no_home_folder}});
  const Loaded<std::string> bytes = read_file(file, max_zip_bytes);
  if (!bytes.value) return fail_transfer(bytes.problems);
  Loaded<UnpackedProfile> theirs = unpack_profile(*bytes.value, to_utf8(file));
  if (!theirs.value) return fail_transfer(theirs.problems);
  const int left_out = theirs.value->left_out;

  // With no settings here, theirs come whole, with their comments.
  const auto text = theirs.value->files.find("settings.toml");
  const std::filesystem::path settings_file = *launch.data_dir / "settings.toml";
  const bool copies = text != theirs.value->files.end() &&
                      text->second.size() <= max_settings_bytes && is_missing(settings_file);
  if (const auto failure = copies ? write_file(settings_file, text->second) : std::nullopt)
    return fail_transfer({*failure});

  SettingsStore settings(launch.data_dir, {});
  const Loaded<Imported> made =
      import_profile(std::move(*theirs.value), import_target(launch, settings.initial()));
  if (!made.value) return fail_transfer(made.problems);
  const bool merges = made.value->settings != settings.initial();
  if (const auto failure = merges ? settings.save(made.value->settings).failure : std::nullopt)
    return fail_transfer({*failure});
  return report_transfer({{"file", to_utf8(file)},
                          {"scores", made.value->scores},
                          {"outranked", made.value->outranked},
                          {"achievements", made.value->achievements},
                          {"waiting_runs", made.value->waiting_runs},
                          {"replays", made.value->replays},
                          {"levels", made.value->levels},
                          {"drafts", made.value->drafts},
                          {"settings", copies || merges},
                          {"kept_aside", made.value->kept_aside},
                          {"left_out", left_out}});
}

}  // namespace pd
