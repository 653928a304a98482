#include "pocket/pocket.hpp"

#include "platform/system.hpp"
#include "support/expect.hpp"
#include "support/games.hpp"

namespace railhead::test {

/// A page whose database finishes a write only when it is told to.
class FakePage final : public PocketHost {
 public:
  std::optional<std::string> read(const std::string& key) override {
    return stored.contains(key) ? std::optional(stored[key]) : std::nullopt;
  }

  std::vector<std::string> keys(const std::string& prefix) override {
    std::vector<std::string> found;
    for (const auto& [key, value] : stored) {
      if (key.starts_with(prefix)) found.push_back(key);
    }
    return found;
  }

  void write(std::vector<Change> changes, std::function<void(bool)> done) override {
    pending_ = std::move(changes);
    written_ = std::move(done);
  }

  void send(int /*connection*/, std::string_view message) override { heard += message; }
  void closed(int /*connection*/) override {}
  void fetch(const std::string& /*file*/) override {}

  /// False if no write was under way.
  bool finish_write() {
    if (!written_) return false;
    for (const Change& change : has_room ? pending_ : std::vector<Change>{}) {
      stored.erase(change.key);
      if (change.value) stored[change.key] = *change.value;
    }
    std::exchange(written_, nullptr)(has_room);
    return true;
  }

  std::map<std::string, std::string> stored;
  std::string heard;
  bool has_room = true;

 private:
  std::vector<Change> pending_;
  std::function<void(bool)> written_;
};

class APocket : public testing::Test {
 protected:
  APocket() {
    open_tab();
    pocket->request(
        {.method = "POST", .target = "/api/tables", .body = R"({"game":"totems"})"},
        [this](const Response& made) { code = wire::read_member<std::string>(wire::parse(made.body), "code"); });
    settle();
    say_hello();
    say(fmt::format(R"({{"type":"join","id":"1","name":"Ann","token":"{}"}})", token));
    settle();
  }

  void open_tab() { pocket = std::make_unique<Pocket>(page, games(), resources(), Chance::seeded(1)); }
  void say(const std::string& message) { pocket->receive(1, message); }

  void say_hello() {
    pocket->open(1);
    say(fmt::format(R"({{"type":"hello","protocol":1,"table":"{}","tokens":["{}"]}})", code, token));
    settle();
  }

  void work() {
    while (pocket->loop().work() == Millis{0}) {
    }
  }

  void settle() {
    work();
    while (page.finish_write()) work();
  }

  FakePage page;
  std::unique_ptr<Pocket> pocket;
  std::string code;
  std::string token = std::string(32, 'a');
  std::string chat = R"({"type":"chat","id":"2","by":1,"text":"All aboard"})";
};

TEST_F(APocket, ShowsNothingBeforeItIsStored) {
  say(chat);
  work();
  EXPECT_THAT(page.heard, testing::Not(HasSubstr("All aboard")));
  settle();
  EXPECT_THAT(page.heard, HasSubstr("All aboard"));
}

TEST_F(APocket, GoesOnInANewTabFromWhatWasStored) {
  say(chat);
  settle();
  page.heard.clear();
  open_tab();
  say_hello();
  EXPECT_THAT(page.heard, testing::AllOf(HasSubstr("All aboard"), HasSubstr(R"("you":[{"member":1)")));
}

TEST_F(APocket, RefusesWhatFullStorageWillNotTake) {
  page.has_room = false;
  say(chat);
  settle();
  EXPECT_THAT(page.heard, testing::AllOf(HasSubstr("storage_failed"), testing::Not(HasSubstr("All aboard"))));
}

TEST(PocketLoop, RunsAJobAgainOnceItsFileIsFetchedAndFailsItOtherwise) {
  std::vector<std::string> asked;
  PocketLoop loop([&](const std::string& file) { asked.push_back(file); });
  bool is_here = false;
  std::vector<std::optional<int>> results;
  for (const bool succeeds : {false, true}) {
    const auto job = [&] { return is_here ? 7 : throw platform::NotFetched("en.lexicon"); };
    loop.compute(job, [&](std::optional<int> result) { results.push_back(result); });
    EXPECT_EQ(loop.work(), never);
    is_here = succeeds;
    loop.fetched("en.lexicon", succeeds);
    loop.work();
  }
  EXPECT_THAT(asked, ElementsAre("en.lexicon", "en.lexicon"));
  EXPECT_THAT(results, ElementsAre(std::nullopt, 7));
}

}  // namespace railhead::test
