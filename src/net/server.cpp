#include "net/server.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <boost/asio/signal_set.hpp>

#include "net/asio_loop.hpp"
#include "net/connection.hpp"
#include "net/outbox.hpp"
#include "platform/live_chance.hpp"
#include "platform/system.hpp"
#include "platform/worker_pool.hpp"
#include "store/journal_thread.hpp"
#include "store/packing_journal.hpp"
#include "table/secrets.hpp"

namespace railhead {
namespace {

using asio::ip::tcp;
using boost::system::error_code;
using Acceptor = asio::basic_socket_acceptor<tcp, asio::io_context::executor_type>;

constexpr Millis trim_interval{5'000};
constexpr Millis drain_time{5'000};
constexpr Millis goodbye_time{500};

Acceptor first_free_port(asio::io_context& context, const IpAddress& address, int port, int spare_ports) {
  try {
    const tcp::endpoint place(address, static_cast<asio::ip::port_type>(port));
    return {context.get_executor(), place, platform::must_reuse_address()};
  } catch (const boost::system::system_error&) {
    if (spare_ports == 0) throw;
    return first_free_port(context, address, port + 1, spare_ports - 1);
  }
}

Acceptor listen(asio::io_context& context, const ServerSettings& settings) {
  try {
    const auto address = asio::ip::make_address(settings.host == "localhost" ? "127.0.0.1" : settings.host);
    return first_free_port(context, address, settings.port, settings.spare_ports);
  } catch (const boost::system::system_error& error) {
    if (error.code() == asio::error::address_in_use) {
      throw BadInput(fmt::format("port {} is busy; stop the program that uses it, or choose another, as in --port {}",
                                 settings.port, settings.port % 65535 + 1));
    }
    if (error.code() == asio::error::access_denied)
      throw BadInput(
          fmt::format("port {} needs root, or is reserved; choose another above 1023 with --port", settings.port));
    throw BadInput(fmt::format("cannot listen on {}: {}; give --host one of this machine's IP addresses", settings.host,
                               error.code().message()));
  }
}

/// Says why, as far as that can be done without keeping the connection or waiting on it.
void turn_away(Socket& socket) {
  const std::string body = failure(refuse("server_full")).body;
  const std::string response = fmt::format(
      "HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\nContent-Length: {}\r\nConnection: "
      "close\r\n\r\n{}",
      body.size(), body);
  error_code ignored;
  ignored = socket.non_blocking(true, ignored);
  socket.write_some(asio::buffer(response), ignored);
}

class Server {
 public:
  Server(const ServerSettings& settings, const Games& games, Store& store)
      : settings_(settings),
        reach_(settings.host, port_, settings.public_url, HostRoutes::stored_address(store),
               platform::network_adapters),
        journal_(store, poster()),
        bots_(std::max(2U, std::thread::hardware_concurrency()) - 1, 10, limits::bot_queue, poster()),
        // Two, so that a game can end while a long journal is read; likewise a simulation beside a kit.
        archivists_(2, 5, limits::open_tables, poster()),
        workshop_(1, 15, limits::queued_jobs, poster()),
        heavy_(2, 19, limits::queued_jobs, poster()),
        packing_journal_(journal_, archivists_),
        uploads_(games, journal_, workshop_),
        services_{games,
                  loop_,
                  packing_journal_,
                  bots_,
                  archivists_,
                  uploads_,
                  chance_,
                  {digest(recovery_key_), store.cluster() != nullptr},
                  settings.bot_pace,
                  settings.clock_pace,
                  settings.guard_codes,
                  settings.retention},
        routes_(directory_, uploads_, {directory_, uploads_, heavy_, settings.resources},
                Assets(settings.web_pack, settings.web_folder),
                {settings.public_url, reach_, [this] { return connections_.total(); },
                 [this] { return journal_.is_healthy(); }}) {
    if (store.cluster() == nullptr) return;
    listener_ = store.cluster()->listen(
        [this](std::vector<Head> heads) { loop_.post([this, moved = std::move(heads)] { directory_.wake(moved); }); });
  }

  Listening listening() const {
    return {reach_.url(), reach_.direct_url(), recovery_key_, reach_.local_url().text() + "#/host/" + recovery_key_};
  }

  void run() {
    accept();
    return_memory();
    bool stopping = false;
    signals_.async_wait([&](error_code, int) { stopping = true; });
    while (!stopping) turn(std::chrono::hours{1});

    spdlog::info("Stopping");
    acceptor_.close();
    directory_.halt();
    run_until([&] { return directory_.settled() || !journal_.is_healthy(); }, drain_time);
    for (Client* client : connections_.websockets) client->close();
    run_until([&] { return connections_.websockets.empty(); }, goodbye_time);
  }

 private:
  std::function<void(std::function<void()>)> poster() {
    return [this](std::function<void()> work) { loop_.post(std::move(work)); };
  }

  void return_memory() {
    platform::return_freed_memory();
    trimmer_->set(loop_.now() + trim_interval);
  }

  void accept() {
    if (!acceptor_.is_open()) return;
    acceptor_.async_accept([this](error_code error, Socket socket) {
      // Out of descriptors, most likely: trying again at once would only spin.
      if (error) return retry_->set(loop_.now() + Millis{100});
      admit(std::move(socket));
      accept();
    });
  }

  void admit(Socket socket) {
    error_code error;
    const IpAddress peer = socket.remote_endpoint(error).address();
    if (error) return;
    const std::string sender = sender_at(peer);
    const bool crowded = !backend_.trusted_proxy.is(peer) && connections_.from(sender) >= limits::address_connections;
    if (crowded || connections_.total() >= limits::connections) return turn_away(socket);
    error = socket.set_option(tcp::no_delay(true), error);
    serve_http(std::move(socket), peer, std::make_unique<Connections::Ticket>(connections_, sender), backend_);
  }

  /// Does one piece of work, and sends what it wrote.
  void turn(Millis patience) {
    loop_.context().run_one_for(patience);
    outbox_.flush();
  }

  template <class Done>
  void run_until(Done done, Millis most) {
    for (const Millis end = loop_.now() + most; !done() && loop_.now() < end;) turn(Millis{20});
  }

  const ServerSettings& settings_;
  Connections connections_;
  AsioLoop loop_;
  Outbox outbox_;
  asio::signal_set signals_{loop_.context(), SIGINT, SIGTERM};
  Acceptor acceptor_ = listen(loop_.context(), settings_);
  int port_ = acceptor_.local_endpoint().port();
  std::unique_ptr<Alarm> retry_ = loop_.alarm([this] { accept(); });
  std::unique_ptr<Alarm> trimmer_ = loop_.alarm([this] { return_memory(); });
  Reach reach_;  ///< It reads the store, so it comes before the thread that takes the store over.
  JournalThread journal_;
  WorkerPool bots_;
  WorkerPool archivists_;
  WorkerPool workshop_;
  WorkerPool heavy_;
  PackingJournal packing_journal_;
  Uploads uploads_;
  Chance chance_ = live_chance();
  std::string recovery_key_ = random_key(chance_);
  Services services_;
  Directory directory_{services_};
  Routes routes_;
  Backend backend_{routes_, directory_, connections_, outbox_, TrustedProxy(settings_.trusted_proxy)};
  std::shared_ptr<void> listener_;
};

}  // namespace

void run_server(const ServerSettings& settings, const Games& games, Store& store,
                const std::function<void(const Listening&)>& announce) {
  Server server(settings, games, store);
  announce(server.listening());
  server.run();
}

}  // namespace railhead
