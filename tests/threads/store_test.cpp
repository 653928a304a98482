// The contract of a store. PostgreSQL takes part when RAILHEAD_TEST_DB names a database; see scripts/with-postgres.
#include <fmt/format.h>

#include <future>

#include "store/migration.hpp"
#include "store/packing.hpp"
#include "store/postgres_store.hpp"
#include "store/sqlite_store.hpp"
#include "support/expect.hpp"
#include "support/memory_store.hpp"

namespace railhead::test {

using enum Committed;

/// Empty if there is no PostgreSQL to test with.
std::string emptied_database() {
  std::string url = platform::environment("RAILHEAD_TEST_DB");
  if (!url.empty()) {
    postgres::Connection(url).query(
        "DROP TABLE IF EXISTS railhead_format, heads, journal, saved_games, shared_texts, creations, nodes, leases");
  }
  return url;
}

Commit row_at(const std::string& table, std::int64_t position, const std::string& body = "{}") {
  return {table, {position, "key", body}};
}

std::vector<Committed> append(Store& store, const std::vector<Commit>& commits) { return store.append(commits); }

class AnyStore : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (GetParam() == "postgres" && emptied_database().empty()) GTEST_SKIP() << "RAILHEAD_TEST_DB is not set";
    store = GetParam() == "memory" ? std::make_unique<MemoryStore>(now_) : open();
  }

  /// The fake has nothing to open again.
  void reopen() {
    if (GetParam() == "memory") return;
    store.reset();
    store = open();
  }

  std::unique_ptr<Store> open() const {
    return GetParam() == "sqlite" ? open_sqlite_store(folder_.path())
                                  : open_postgres_store(platform::environment("RAILHEAD_TEST_DB"));
  }

 private:
  TemporaryFolder folder_;
  Millis now_{};

 protected:
  std::unique_ptr<Store> store;
};

TEST_P(AnyStore, RowsComeBackInOrderByteForByteAfterReopening) {
  const std::string awkward = R"({"text":"ё \"quoted\" \\ \u0000 ', NULL {a,b}"})";
  EXPECT_THAT(append(*store, {row_at("1", 0), row_at("2", 0), row_at("1", 1, awkward)}), ElementsAre(yes, yes, yes));
  reopen();
  EXPECT_THAT(store->journal("1", 0), ElementsAre(row_at("1", 0).row, row_at("1", 1, awkward).row));
  EXPECT_EQ(store->journal("1", 1).size(), 1U);
  EXPECT_THAT(store->journal("1", 2), IsEmpty());
  EXPECT_GT(store->stored_bytes(), 0);
}

TEST_P(AnyStore, AnyBytesAtAllAreAKeyThatIsNotThere) {
  append(*store, {row_at("1", 0)});
  for (const std::string& key : {std::string("1\0x", 3), std::string("\xff\xfe"), std::string("' OR 1=1 --")}) {
    EXPECT_THAT(store->journal(key, 0), IsEmpty());
    EXPECT_FALSE(store->saved_game(key) || store->creation(key));
  }
}

TEST_P(AnyStore, ARowThatDoesNotFollowTheLastConflictsAndStoresNothing) {
  append(*store, {row_at("1", 0)});
  Commit taken = row_at("1", 0, "other");
  taken.save_game = {"game", "text"};
  EXPECT_THAT(append(*store, {taken, row_at("1", 2), row_at("3", 1), row_at("2", 0)}),
              ElementsAre(conflict, conflict, conflict, yes));
  EXPECT_THAT(store->journal("1", 0), ElementsAre(row_at("1", 0).row));
  EXPECT_FALSE(store->saved_game("game"));
}

TEST_P(AnyStore, ACheckpointDropsEarlierRowsWhosePositionsStayTaken) {
  Commit checkpoint = row_at("1", 2);
  checkpoint.checkpoint = true;
  append(*store, {row_at("1", 0), row_at("1", 1), checkpoint});
  EXPECT_THAT(store->journal("1", 0), ElementsAre(checkpoint.row));
  EXPECT_THAT(append(*store, {row_at("1", 0), row_at("1", 1), row_at("1", 3)}), ElementsAre(conflict, conflict, yes));
}

TEST_P(AnyStore, AGameIsSavedAndDeletedWithItsRow) {
  Commit saving = row_at("1", 0);
  saving.save_game = {"game", "text"};
  append(*store, {saving});
  EXPECT_EQ(store->saved_game("game"), "text");
  Commit deleting = row_at("1", 1);
  deleting.delete_game = "game";
  append(*store, {deleting});
  EXPECT_FALSE(store->saved_game("game"));
}

TEST_P(AnyStore, DeletingAllOfATablesGamesLeavesAnothers) {
  for (const char* table : {"1", "2"}) {
    Commit saving = row_at(table, 0);
    saving.save_game = {std::string("game of ") + table, "text"};
    append(*store, {saving});
  }
  Commit deleting = row_at("1", 1);
  deleting.delete_all_games = true;
  append(*store, {deleting});
  EXPECT_FALSE(store->has_saved_game("game of 1"));
  EXPECT_TRUE(store->has_saved_game("game of 2"));
}

TEST_P(AnyStore, RecentTablesComeLatestFirst) {
  Commit new_game = row_at("1", 1);
  new_game.checkpoint = true;
  for (const Commit& commit : {row_at("1", 0), row_at("2", 0), row_at("3", 0), new_game}) append(*store, {commit});
  EXPECT_THAT(store->recent_tables(2), ElementsAre("1", "3"));
}

TEST_P(AnyStore, OnlyItsMakerChangesACreation) {
  EXPECT_FALSE(store->replace_creation({"CODE", "ann", "deck", "none"}));
  EXPECT_TRUE(store->add_creation({"CODE", "ann", "deck", "first"}));
  EXPECT_FALSE(store->add_creation({"CODE", "bob", "deck", "theirs"}));
  EXPECT_FALSE(store->replace_creation({"CODE", "bob", "deck", "theirs"}) || store->delete_creation("CODE", "bob"));
  EXPECT_TRUE(store->replace_creation({"CODE", "ann", "deck", "second"}));
  reopen();
  EXPECT_EQ(store->creation("CODE").value().text, "second");
  EXPECT_TRUE(store->delete_creation("CODE", "ann"));
  EXPECT_FALSE(store->creation("CODE"));
}

TEST_P(AnyStore, OfTwoWhoTakeOverACreationFromOneMakerOnlyTheFirstSucceeds) {
  EXPECT_FALSE(store->take_over_creation({"CODE", "v2", "locker", "none"}, "v1"));
  store->add_creation({"CODE", "v1", "locker", "first"});
  EXPECT_TRUE(store->take_over_creation({"CODE", "v2", "locker", "second"}, "v1"));
  EXPECT_FALSE(store->take_over_creation({"CODE", "v3", "locker", "late"}, "v1"));
  reopen();
  EXPECT_EQ(store->creation("CODE").value().maker, "v2");
  EXPECT_EQ(store->creation("CODE").value().text, "second");
}

INSTANTIATE_TEST_SUITE_P(Contract, AnyStore, testing::Values("memory", "sqlite", "postgres"),
                         [](const auto& test) { return test.param; });

TEST(Sqlite, TidyingBoundsTheLogAndLosesNoRow) {
  constexpr int tables = 100;
  constexpr int positions = 150;
  const TemporaryFolder folder;
  const auto store = open_sqlite_store(folder.path());
  const std::string body(1000, 'x');
  for (int position = 0; position < positions; ++position) {
    std::vector<Commit> group;
    group.reserve(tables);
    for (int table = 0; table < tables; ++table) group.push_back(row_at(std::to_string(table), position, body));
    ASSERT_THAT(store->append(group), testing::Each(yes));
    store->tidy();
  }

  EXPECT_LT(std::filesystem::file_size(folder.path() / "railhead.db-wal"), 10U << 20) << "of 15 MB written";
  for (int table = 0; table < tables; ++table) EXPECT_EQ(store->journal(std::to_string(table), 0).size(), positions);
}

TEST(Sqlite, AJournalFoldedAtTheEndOfAGameReadsBackTheSameFromAnyPosition) {
  const TemporaryFolder folder;
  const auto store = open_sqlite_store(folder.path());
  std::vector<JournalRow> rows;
  for (int position = 0; position < 50; ++position) {
    Commit commit = row_at("1", position, fmt::format(R"({{"text":"ё\n{}"}})", position));
    if (position == 49) {
      commit.earlier = rows;
      commit.save_game = {"game", std::string(5000, 'x')};
    }
    rows.push_back(commit.row);
    ASSERT_THAT(append(*store, {packed(commit)}), ElementsAre(yes));
  }
  EXPECT_EQ(store->journal("1", 0), rows);
  EXPECT_THAT(store->journal("1", 48), ElementsAre(rows[48], rows[49]));
  EXPECT_EQ(store->saved_game("game"), std::string(5000, 'x'));
  EXPECT_THAT(append(*store, {row_at("1", 7), row_at("1", 50)}), ElementsAre(conflict, yes));
}

TEST(Packing, DamagedTextIsAnErrorOfTheStore) {
  Commit commit = row_at("1", 0);
  commit.save_game = {"game", std::string(5000, 'x')};
  const std::string text = packed(commit).save_game.value().text;
  const FindShared none = [](const std::string&) { return std::string(); };
  EXPECT_LT(text.size(), 200U);
  EXPECT_THROW(unpacked(text.substr(0, text.size() - 8), none), StoreError);
}

class Postgres : public testing::Test {
 protected:
  void SetUp() override {
    if (url.empty()) GTEST_SKIP() << "RAILHEAD_TEST_DB is not set";
  }

  const std::string url = emptied_database();
};

TEST_F(Postgres, OfNodesThatRaceForEachPositionOneWins) {
  constexpr int positions = 40;
  const auto race = [&](const char* first, const char* second) {
    const auto store = open_postgres_store(url);
    std::ptrdiff_t won = 0;
    for (int position = 0; position < positions; ++position) {
      won += std::ranges::count(append(*store, {row_at(first, position), row_at(second, position)}), yes);
    }
    return won;
  };
  auto other = std::async(std::launch::async, race, "2", "1");
  EXPECT_EQ(race("1", "2") + other.get(), 2 * positions);
}

TEST_F(Postgres, ALeaseStaysWithALiveNodeAndPassesOnWhenItExpiresOrLetsGo) {
  const auto store = open_postgres_store(url);
  Cluster& cluster = *store->cluster();
  const std::vector<std::string> tables{"1"};
  const auto holds = [&](const char* node) { return cluster.renew(node), cluster.claim(node, tables).at(0).leased; };
  append(*store, {row_at("1", 0)});
  EXPECT_TRUE(holds("a"));
  EXPECT_FALSE(holds("b"));
  postgres::Connection(url).query("UPDATE nodes SET expires_at = now() WHERE id = 'a'");
  EXPECT_THAT(cluster.renew("b"), ElementsAre("b"));
  EXPECT_TRUE(holds("b"));
  EXPECT_FALSE(holds("a"));
  cluster.release("b", tables);
  EXPECT_TRUE(holds("a"));
}

TEST_F(Postgres, ACommitWakesAListener) {
  const auto store = open_postgres_store(url);
  std::atomic<std::int64_t> heard = 0;
  const auto listener =
      store->cluster()->listen([&](const std::vector<Head>& heads) { heard = heads.back().next_position; });
  for (int position = 0; heard == 0 && position < 1000; ++position) {
    append(*store, {row_at("1", position)});
    std::this_thread::sleep_for(Millis{20});
  }
  EXPECT_GT(heard, 0);
}

TEST_F(Postgres, ADatabaseFromANewerVersionIsRefused) {
  open_postgres_database(url).query("UPDATE railhead_format SET format = format + 1");
  EXPECT_THAT(error_of([&] { open_postgres_store(url); }), HasSubstr("newer Railhead"));
}

TEST_F(Postgres, MigrationBringsEverythingAndOnlyIntoAnEmptyDatabase) {
  const TemporaryFolder folder;
  Commit last = row_at("1", 1, R"({"at":5})");
  last.save_game = {"game", "игра"};
  auto old = open_sqlite_store(folder.path());
  append(*old, {row_at("1", 0), last});
  old->add_creation({"CODE", "ann", "deck", "words"});
  EXPECT_THAT(error_of([&] { migrate_to_postgres(folder.path(), url); }), HasSubstr("another Railhead"));
  old.reset();

  EXPECT_EQ(migrate_to_postgres(folder.path(), url).rows, 2);
  const auto store = open_postgres_store(url);
  EXPECT_EQ(store->saved_game("game"), "игра");
  EXPECT_EQ(store->creation("CODE").value().maker, "ann");
  EXPECT_THAT(append(*store, {row_at("1", 1), row_at("1", 2)}), ElementsAre(conflict, yes));
  EXPECT_THAT(error_of([&] { migrate_to_postgres(folder.path(), url); }), HasSubstr("not empty"));
}

}  // namespace railhead::test
