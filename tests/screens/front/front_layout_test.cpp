#include "screens/layout_check.hpp"

namespace pd::test {
namespace {

TEST_P(Layout, Options) {
  sitting.start();
  ASSERT_TRUE(sitting.choose("OPTIONS"));
  expect_good_layout();
}

}  // namespace
}  // namespace pd::test
