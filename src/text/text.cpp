#include "text/text.hpp"

namespace pd {

Text& Text::append(std::string_view text) {
  if (long_.empty() && text.size() <= short_.size() - short_size_) {
    short_size_ += text.copy(short_.data() + short_size_, text.size());
    return *this;
  }
  if (long_.empty()) long_.assign(short_.data(), short_size_);
  long_ += text;
  return *this;
}

}  // namespace pd
