// Each line is a message from the host of a table of two. Afterwards the journal must still load.
#include "support/games.hpp"
#include "support/phone.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  using namespace railhead;
  test::World world(test::games());
  test::FakeServer server(world);
  const std::string code = server.create_table("brain-train");
  test::Phone host(world, code, "Ann");
  test::Phone guest(world, code, "Bob");
  host.join(server);
  guest.join(server);

  for (const std::string_view line : split({bytes, size}, '\n')) {
    host.write(line);
    world.run_for(Millis{1000});
  }
  TableState::restore(test::games(), world.store.journal(code, 0));
  return 0;
}
