#include "net/reach.hpp"

#include <gtest/gtest.h>

namespace railhead::test {

class ALaptop : public testing::Test {
 protected:
  Reach serving(const std::string& host, const std::string& picked = "", std::optional<PublicUrl> url = {}) {
    return {host, 8080, std::move(url), picked, [this] { return adapters; }};
  }

  std::vector<platform::Adapter> adapters{{"VMware Network Adapter VMnet8", "192.168.80.1"},
                                          {"Ethernet 2", "192.168.56.1"},
                                          {"vEthernet (WSL)", "172.20.0.1"},
                                          {"docker0", "172.17.0.1"},
                                          {"Wi-Fi", "10.0.0.7"}};
};

TEST_F(ALaptop, OffersItsWiFiBeforeTheAdaptersOfVirtualMachines) {
  EXPECT_EQ(serving("0.0.0.0").url().text(), "http://10.0.0.7:8080/");
  EXPECT_EQ(serving("0.0.0.0").choices().size(), 5U);
  EXPECT_EQ(serving("0.0.0.0").local_url().text(), "http://localhost:8080/");
}

TEST_F(ALaptop, UsesThePickedAddressWheneverItHasIt) {
  Reach reach = serving("0.0.0.0", "192.168.1.5");
  EXPECT_EQ(reach.url().text(), "http://10.0.0.7:8080/");
  adapters.push_back({"tun0", "192.168.1.5"});
  EXPECT_EQ(reach.url().text(), "http://192.168.1.5:8080/");
  EXPECT_FALSE(reach.pick("203.0.113.9"));
  EXPECT_TRUE(reach.pick("172.17.0.1"));
  EXPECT_EQ(reach.url().text(), "http://172.17.0.1:8080/");
  adapters.clear();
  EXPECT_EQ(reach.url().text(), "http://localhost:8080/");
}

TEST_F(ALaptop, NoPickOverridesAPublicUrlOrTheOneAddressListenedOn) {
  Reach proxied = serving("0.0.0.0", "172.17.0.1", PublicUrl::parse("https://example.org/games/"));
  EXPECT_FALSE(proxied.pick("10.0.0.7"));
  EXPECT_EQ(proxied.url().text(), "https://example.org/games/");
  EXPECT_EQ(proxied.local_url().text(), "http://localhost:8080/games/");

  Reach bound = serving("::1", "172.17.0.1");
  EXPECT_FALSE(bound.pick("10.0.0.7"));
  EXPECT_EQ(bound.url().text(), "http://[::1]:8080/");
}

TEST_F(ALaptop, CountsOnlyOtherDevicesThatCameLatelyToThisAddress) {
  Reach reach = serving("0.0.0.0");
  const Millis now{1'000};
  reach.note_visit("127.0.0.1", "laptop:8080", now);
  reach.note_visit("10.0.0.7", "10.0.0.7:8080", now);
  reach.note_visit("10.0.2.2", "localhost:8080", now);
  EXPECT_EQ(reach.visitors(now), 0);

  reach.note_visit("10.0.0.8", "10.0.0.7:8080", now);
  reach.note_visit("10.0.0.8", "10.0.0.7:8080", now);
  EXPECT_EQ(reach.visitors(now), 1);
  EXPECT_EQ(reach.visitors(now + std::chrono::hours{2}), 0);
  reach.pick("10.0.0.7");
  EXPECT_EQ(reach.visitors(now), 1);
  reach.pick("172.17.0.1");
  EXPECT_EQ(reach.visitors(now), 0);
}

}  // namespace railhead::test
