// Any zip is refused with a printable cause, or imported: inside the profile, with nothing of ours
// lost, and with no change the second time. Blind changes seldom pass a zip's checksums, so an
// input that is not a zip is read as files, each "NAME\1CONTENT\2", and zipped first.

#include <sstream>

#include "fuzz/fuzzing.hpp"
#include "support/profiles.hpp"
#include "transfer/import.hpp"

using namespace pd;
using namespace pd::test;

namespace {

std::string zip_of(std::string_view input) {
  if (looks_like_a_zip(input)) return std::string(input);
  NamedFiles files;
  std::istringstream parts{std::string(input)};
  for (std::string name, text;
       std::getline(parts, name, '\1') && std::getline(parts, text, '\2');) {
    files[name] = text;
  }
  return zip(files, "fuzz.zip").value.value_or("");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Loaded<UnpackedProfile> theirs = unpack_profile(zip_of(as_text(data, size)), "fuzz.zip");
  require_value_or_cause(theirs);
  if (!theirs.value) return 0;

  const auto storage = std::make_shared<MemoryStorage>();
  const NamedFiles own{
      {"levels/a.toml", "ours"}, {"replays/a.pdreplay", "ours"}, {"scores.damaged-1.toml", "ours"}};
  storage->files = own;
  ImportTarget target{.storage = storage};
  target.binding_rules.problem = [](const std::string&, const std::vector<std::string>&) {
    return std::string();
  };
  const Loaded<Imported> first = import_profile(*theirs.value, target);
  require(first.value.has_value(), "what was unpacked can be imported");
  for (const auto& [name, bytes] : own) require(storage->files.at(name) == bytes, "ours stays");
  for (const auto& [name, bytes] : storage->files) {
    const std::string folder = folder_of(name);
    require(folder.empty() || folder == "replays" || folder == "drafts" || folder == "levels" ||
                folder == "levels/deleted",
            "a file is in the profile");
    require(!name.starts_with('/') && !leaf_of(name).starts_with('.') &&
                name.find_first_of("\\:") == std::string::npos,
            "a name is safe");
    require_plain(name);
  }

  const NamedFiles once = storage->files;
  target.settings = first.value->settings;
  const Loaded<Imported> second = import_profile(*theirs.value, target);
  require(second.value && second.value->settings == target.settings && storage->files == once,
          "twice changes nothing");
  return 0;
}
