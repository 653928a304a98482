#include "net/host_routes.hpp"

#include <gtest/gtest.h>

#include "support/world.hpp"

namespace railhead::test {

class TheHostsPick : public testing::Test {
 protected:
  /// As a server that has just started would make it.
  Reach reach_at_start() {
    const auto adapters = [] { return std::vector<platform::Adapter>{{"wlan0", "192.168.1.5"}, {"eth0", "10.0.0.7"}}; };
    return {"0.0.0.0", 8080, std::nullopt, HostRoutes::stored_address(world_.store), adapters};
  }

  /// Returns the status of the answer.
  unsigned pick(const std::string& address, const std::string& key) {
    Request request;
    request.authorization = "Bearer " + key;
    request.body = R"({"address": ")" + address + R"("})";
    unsigned status = 0;
    routes_.pick_address(request, [&](const Response& response) { status = response.status; });
    world_.run_for(Millis{100});
    return status;
  }

  const std::string& recovery_key() const { return server_.recovery_key; }
  std::string present_url() const { return reach_.url().text(); }

 private:
  Games games_;
  World world_{games_};
  FakeServer server_{world_};
  Reach reach_ = reach_at_start();
  HostRoutes routes_{server_.directory().services(), reach_};
};

TEST_F(TheHostsPick, HoldsAtOnceAndAfterARestart) {
  for (const std::string address : {"10.0.0.7", "192.168.1.5", "10.0.0.7"}) {
    EXPECT_EQ(pick(address, recovery_key()), 200U);
    EXPECT_EQ(present_url(), "http://" + address + ":8080/");
    EXPECT_EQ(reach_at_start().url().text(), present_url());
  }
}

TEST_F(TheHostsPick, NeedsTheRecoveryKey) {
  EXPECT_EQ(pick("10.0.0.7", "wrong"), 403U);
  EXPECT_EQ(present_url(), "http://192.168.1.5:8080/");
}

}  // namespace railhead::test
