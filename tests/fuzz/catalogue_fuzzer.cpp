// Any bytes are either a catalogue or refused with a printable cause. A catalogue then gives valid
// UTF-8 for every phrase, whatever its placeholders and its rule for plurals.

#include <cstdint>
#include <limits>

#include "fuzz/fuzzing.hpp"
#include "io/text.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "text/translation.hpp"

using namespace pd;
using namespace pd::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Loaded<Translation> loaded = Translation::read(as_text(data, size), "fuzzed.po");
  require_value_or_cause(loaded);
  if (!loaded.value) return 0;

  const LanguageScope spoken(*loaded.value);
  const auto require_text = [](const Text& text) { require(is_utf8(text), "words are UTF-8"); };
  require_text(tr("Wave {wave} of {waves}", {{"wave", 1234567}, {"waves", "\u6708"}}));
  require_text(tr(in_context("a key", "Space")));
  using Limits = std::numeric_limits<std::int64_t>;
  for (const std::int64_t count :
       {Limits::min(), std::int64_t{0}, std::int64_t{1}, Limits::max()}) {
    require_text(tr(plural("{n} bomb", "{n} bombs", count)));
    require_text(number_text(count));
  }
  return 0;
}
