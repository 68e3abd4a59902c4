#include "text/translation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "text/plural_rule.hpp"

namespace pd {
namespace {

constexpr std::size_t max_catalogue_bytes = std::size_t{8} * 1024 * 1024;

using Message = Translation::Message;
using Fault = std::optional<std::string>;

std::pair<std::string_view, std::string_view> key_of(const Message& message) {
  return {message.english, message.context};
}

Fault append_quoted(std::string_view quoted, std::string& text) {
  if (!quoted.starts_with('"')) return "the text must be in straight double quotes";
  for (std::size_t i = 1; i < quoted.size(); ++i) {
    if (quoted[i] == '"') {
      return i + 1 == quoted.size() ? Fault() : R"(a quote inside the text must be written \")";
    }
    if (quoted[i] != '\\') {
      text += quoted[i];
    } else if (++i < quoted.size() && is_one_of(quoted[i], R"(nt"\)")) {
      text += quoted[i] == 'n' ? '\n' : (quoted[i] == 't' ? '\t' : quoted[i]);
    } else {
      return R"(a backslash must be followed by n, t, " or another backslash)";
    }
  }
  return "the closing quote is missing";
}

class PoReader {
 public:
  std::vector<Message> messages;

  Fault read(std::string_view line, int number) {
    if (!is_utf8(line)) return "the file must be saved as UTF-8";
    if (line.empty() || line.starts_with('#')) {
      // Flags before an obsolete entry are that entry's.
      if (line.starts_with("#~")) next_is_fuzzy_ = false;
      if (line.starts_with("#,")) next_is_fuzzy_ = line.find("fuzzy") != std::string_view::npos;
      return {};
    }
    const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
    if (!keyword.empty() || field_ == nullptr) {
      if (!open_field(keyword, number)) return fmt::format("expected {}", expected());
      last_ = keyword;
    }
    return append_quoted(trimmed(line.substr(keyword.size())), *field_);
  }

  bool is_between_messages() const { return last_.starts_with("msgstr"); }

  std::string expected() const {
    if (last_ == "msgid") return "msgstr";
    return last_ == "msgid_plural" ? "msgstr[0]" : "msgid";
  }

 private:
  bool open_field(std::string_view keyword, int number) {
    if (is_between_messages() && (keyword == "msgctxt" || keyword == "msgid")) {
      messages.push_back({.line = number});
      forms_ = 0;
      is_fuzzy_ = std::exchange(next_is_fuzzy_, false);
      field_ = keyword == "msgid" ? &messages.back().english : &messages.back().context;
    } else if (last_ == "msgctxt" && keyword == "msgid") {
      field_ = &messages.back().english;
    } else if (last_ == "msgid" && keyword == "msgid_plural") {
      field_ = &unused_;
    } else if (last_ == "msgid" ? keyword == "msgstr" : is_next_form(keyword)) {
      ++forms_;
      // A template's header is marked as fuzzy, and its rule still counts.
      const bool unsure = is_fuzzy_ && !messages.back().english.empty();
      field_ = unsure ? &unused_ : &messages.back().forms.emplace_back();
    } else {
      return false;
    }
    return true;
  }

  bool is_next_form(std::string_view keyword) const {
    return (last_ == "msgid_plural" || last_.starts_with("msgstr[")) &&
           keyword == fmt::format("msgstr[{}]", forms_);
  }

  std::string_view last_ = "msgstr";
  std::string* field_ = nullptr;
  std::string unused_;
  int forms_ = 0;
  bool is_fuzzy_ = false;
  bool next_is_fuzzy_ = false;
};

}  // namespace

Loaded<Translation> Translation::load(const std::filesystem::path& file) {
  const Loaded<std::string> po = read_file(file, max_catalogue_bytes);
  if (!po.value) return {std::nullopt, po.problems};
  return read(*po.value, to_utf8(file));
}

Loaded<Translation> Translation::read(std::string_view po, const std::string& file) {
  const auto broken = [&](int line, std::string cause) {
    return Loaded<Translation>{std::nullopt, {{file, {line, 1}, std::move(cause)}}};
  };
  if (po.starts_with("\uFEFF")) take_character(po);
  PoReader reader;
  int line = 0;
  while (!po.empty()) {
    if (const Fault fault = reader.read(take_trimmed_line(po), ++line)) return broken(line, *fault);
  }
  if (reader.messages.empty() || !reader.is_between_messages()) {
    return broken(line, fmt::format("expected {}, but the file ends", reader.expected()));
  }

  Translation translation;
  std::vector<Message>& messages = translation.messages_ = std::move(reader.messages);
  std::ranges::sort(messages, {}, key_of);
  if (const auto twin = std::ranges::adjacent_find(messages, {}, key_of); twin != messages.end()) {
    const auto [first, second] = std::minmax(twin[0].line, twin[1].line);
    return broken(second, fmt::format("line {} has the same msgid", first));
  }
  const Message* header = translation.find("", "");
  const std::string_view fields = header != nullptr ? header->forms.front() : std::string_view();
  const std::size_t at = fields.find("plural=");
  const std::string_view rule = at == std::string_view::npos ? "n != 1" : fields.substr(at + 7);
  translation.plural_rule_ = rule.substr(0, rule.find_first_of(";\n"));
  if (header != nullptr && !plural_form(translation.plural_rule_, 0)) {
    return broken(header->line, "Plural-Forms needs a rule such as plural=(n != 1);");
  }
  return {std::move(translation), {}};
}

const Message* Translation::find(std::string_view context, std::string_view in_english) const {
  const std::pair key{in_english, context};
  const auto found = std::ranges::lower_bound(messages_, key, {}, key_of);
  const bool known = found != messages_.end() && key_of(*found) == key && !found->forms.empty();
  return known ? &*found : nullptr;
}

Text Translation::translate(const Phrase& words) const {
  const Message* message = words.empty() ? nullptr : find(words.context, words.english);
  if (message == nullptr) return english().translate(words);
  const auto count = static_cast<std::uint64_t>(words.count);
  const std::uint64_t form =
      words.english_plural.empty()
          ? 0
          : plural_form(plural_rule_, words.count < 0 ? 0 - count : count).value_or(0);
  const bool given = form < message->forms.size() && !message->forms[form].empty();
  return given ? Text(message->forms[form]) : english().translate(words);
}

}  // namespace pd
