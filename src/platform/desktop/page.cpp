#include "platform/page.hpp"

namespace pd {

bool is_in_page() {
  return false;
}

std::string take_page_notice() {
  return {};
}

WriteBack page_write_back() {
  return {};
}

bool saves_may_not_last() {
  return false;
}

Fetching fetch_language(const std::string& /*code*/) {
  return Fetching::done;
}

void claim_editing_keys(bool /*claimed*/) {}

void pick_file() {}

void offer_download(std::string_view /*name*/, std::string_view /*bytes*/) {}

void copy_link(std::string_view /*query*/, std::string_view /*level_text*/) {}

}  // namespace pd
