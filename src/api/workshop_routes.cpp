#include "api/workshop_routes.hpp"

#include <fmt/format.h>

#include "api/bodies.hpp"
#include "core/few.hpp"
#include "paper/pdf.hpp"
#include "paper/web_page.hpp"
#include "table/secrets.hpp"
#include "workshop/press.hpp"
#include "workshop/simulator.hpp"

namespace railhead {
namespace {

/// The same seed every time, so that two runs differ only by the edit between them. Those who wait share out the time.
SimulationRun trial_with(std::size_t others_waiting) {
  constexpr Millis alone{4'000};
  constexpr Millis least{250};
  return {.games = 20'000, .seed = 1, .time_limit = std::max(least, alone / static_cast<int>(others_waiting + 1))};
}

constexpr std::size_t longest_ticket = 64;
constexpr std::size_t most_codes = 4;

ContentFile upload_in(const Request& request) {
  const Query query(request.target);
  return {.kind = query.text("kind"),
          .bytes = request.body,
          .language = query.language("lang"),
          .column = query.number("column"),
          .title = query.text("name"),
          .letters = query.text("letters"),
          .sheets = query.numbers("sheets"),
          .columns = query.numbers("columns")};
}

/// Passes a refusal on to the sender, and anything else to `next`.
Answer<Inspection> unless_refused(const Respond& respond, std::function<void(Inspection&)> next) {
  return [respond, then = std::move(next)](std::variant<Inspection, Refusal> result) {
    if (const auto* refusal = std::get_if<Refusal>(&result)) return respond(failure(*refusal));
    then(std::get<Inspection>(result));
  };
}

RawJson options_in(const Playable& game, const Language& language, std::span<const Content> content) {
  RawJson options = game.info().options;
  change_options(game, options, language_option(game, language));
  return options_for(game, options, content);
}

Response run_trial(const Playable& game, const Content& content, const Language& language,
                   const std::vector<std::string>& bots, const SimulationRun& trial) {
  const Choices choices{
      options_in(game, language, {&content, 1}).parsed(), static_cast<int>(bots.size()), {&content, 1}};
  if (const auto refusal = check_bots(game, choices, bots)) return failure(*refusal);
  const Findings findings = simulate(*offer<Simulator>(game).simulation(choices, bots), trial);
  return json_response(body::Simulated{{findings_as_json(findings)}, findings.report.picture});
}

struct PrintOrder {
  const Playable& game;
  PrintSettings settings;
  RawJson options;
  std::string format;  ///< `pdf`, `svg` or `contents`.
};

Response kit_response(const PrintOrder& order, const std::vector<Content>& content, const Resources& resources) {
  const Playable& game = order.game;
  const Choices choices{options_for(game, order.options, content).parsed(), game.info().min_seats, content};
  if (const auto refusal = game.check_seats(choices); refusal && refusal->code == "needs_deck")
    return failure(*refusal);
  try {
    const Kit kit = lay_out_kit(game, choices, order.settings, resources);
    if (order.format == "contents") return json_response(body::KitContents{kit.parts(), kit.left_out()});
    if (order.format == "svg") return json_response(body::KitPages{kit.pages(), read_kit_fonts(resources.print)});
    return download(render_pdf(kit.pages(), resources.print), "application/pdf",
                    fmt::format("{}-{}.pdf", game.info().id, order.settings.language.code));
  } catch (const NoSuchPart&) {
    return failure(refuse("bad_option").with("option", "parts"));
  } catch (const std::runtime_error& error) {
    log_error(fmt::format("Cannot print: {}", error.what()));
    return failure(refuse("print_failed"));
  }
}

}  // namespace

struct WorkshopRoutes::Gathering {
  std::vector<std::string> codes;
  std::string address;
  Respond respond;
  WithContent next;
  std::vector<Content> content;  ///< Of the first codes.
};

void WorkshopRoutes::check(const Request& request, const Respond& respond) {
  if (!directory_.quotas().take(request.address, limits::checks)) return respond(failure(refuse("too_fast")));
  uploads_.inspect(
      upload_in(request), request.address, unless_refused(respond, [respond](const Inspection& found) {
        std::vector<Refusal> faults;
        faults.reserve(found.faults.size());
        for (const Fault& fault : found.faults) faults.push_back(fault.why);
        const Content& content = found.content;
        respond(json_response(body::Checked{content.game, content.kind, content.label, faults, found.details}));
      }));
}

void WorkshopRoutes::simulate(const Request& request, const Respond& respond) {
  if (!directory_.quotas().take(request.address, limits::heavy_work)) return respond(failure(refuse("too_fast")));
  const Query query(request.target);
  const Language language = query.language("lang").value_or(Language{});
  uploads_.accept(upload_in(request), request.address,
                  unless_refused(respond, [=, this, address = request.address](const Inspection& found) {
                    const auto start = [=, this, content = found.content](const FairQueue::Turn& turn) {
                      const Playable* game = find_game(services_.games, content.game);
                      work_heavily(
                          [=, trial = trial_with(simulations_.waiting())] {
                            return run_trial(*game, content, language, query.list("bots"), trial);
                          },
                          turn, respond);
                    };
                    if (!simulations_.add(address, start, query.text("ticket").substr(0, longest_ticket)))
                      respond(failure(refuse("server_busy")));
                  }));
}

Response WorkshopRoutes::place_in_queue(const Request& request) const {
  const std::string ticket = Query(request.target).text("ticket");
  if (ticket.empty()) throw BadInput("ticket is missing");
  const auto ahead = simulations_.jobs_ahead_of(ticket);
  return json_response(body::QueuePlace{ahead ? ahead : kits_.jobs_ahead_of(ticket)});
}

void WorkshopRoutes::print(std::string_view game, const Request& request, const Respond& respond) {
  const Playable* found = find_game(services_.games, game);
  if (found == nullptr) return respond(failure(refuse("no_such_game")));
  const Query query(request.target);
  const std::string format = query.text("format").empty() ? "pdf" : query.text("format");
  if (!contains(std::array{"pdf", "svg", "contents"}, format)) wire::fail_unknown("format", format);
  if (!directory_.quotas().take(request.address, format == "contents" ? limits::checks : limits::heavy_work))
    return respond(failure(refuse("too_fast")));

  const PrintSettings settings{query.language("lang").value_or(Language{}),
                               query.one_of<Paper>("paper").value_or(Paper::a4), query.text("ink") == "save",
                               query.list("parts")};
  PrintOrder order{*found, settings, options_in(*found, settings.language, {}), format};
  if (const std::string options = query.text("options"); !options.empty()) {
    const json::value changes = wire::parse(options);
    if (const auto refusal = change_options(*found, order.options, wire::object_in(changes)))
      return respond(failure(*refusal));
  }

  const std::string ticket = query.text("ticket").substr(0, longest_ticket);
  const auto enqueue = [this, order, respond, ticket, address = request.address](const std::vector<Content>& content) {
    for (const Content& one : content) {
      if (one.game != order.game.info().id) return respond(failure(refuse("other_game")));
    }
    const auto job = [order, content, resources = resources_] { return kit_response(order, content, resources); };
    const auto start = [this, job, respond](const FairQueue::Turn& turn) { work_heavily(job, turn, respond); };
    if (!kits_.add(address, start, ticket)) respond(failure(refuse("server_busy")));
  };
  with_content(query.list("content"), request.address, respond, enqueue);
}

void WorkshopRoutes::with_content(std::vector<std::string> codes, const std::string& address, const Respond& respond,
                                  WithContent next) {
  if (codes.size() > most_codes) throw BadInput("content: too many codes");
  if (!codes.empty() && !directory_.quotas().take(address, limits::checks)) return respond(failure(refuse("too_fast")));
  gather(std::make_shared<Gathering>(Gathering{std::move(codes), address, respond, std::move(next), {}}));
}

void WorkshopRoutes::gather(const std::shared_ptr<Gathering>& gathering) {
  if (gathering->content.size() == gathering->codes.size()) return gathering->next(gathering->content);
  uploads_.load(gathering->codes[gathering->content.size()], gathering->address,
                [this, gathering](std::variant<Content, Refusal> loaded) {
                  if (const auto* refusal = std::get_if<Refusal>(&loaded)) return gathering->respond(failure(*refusal));
                  gathering->content.push_back(std::move(std::get<Content>(loaded)));
                  gather(gathering);
                });
}

void WorkshopRoutes::work_heavily(std::function<Response()> job, const FairQueue::Turn& turn, const Respond& respond) {
  heavy_.compute(std::move(job), [respond, turn](std::optional<Response> response) {
    respond(std::move(response).value_or(failure(refuse("server_busy"))));
  });
}

void WorkshopRoutes::save(std::string_view code, const Request& request, const Respond& respond) {
  if (!is_token(request.bearer())) return respond(failure(refuse("bad_token")));
  if (directory_.full()) return respond(failure(refuse("server_full")));
  if (!directory_.quotas().take(request.address, limits::creations)) return respond(failure(refuse("too_fast")));

  const Creation blank{tidy_code(code), digest(request.bearer())};
  uploads_.accept(upload_in(request), request.address,
                  unless_refused(respond, [=, this, address = request.address](const Inspection& found) {
                    if (const auto refusal = directory_.quotas().take_storage(address, found.text.size()))
                      return respond(failure(*refusal));
                    const Creation creation{blank.code, blank.maker, found.content.kind, found.text};
                    if (creation.code.empty()) return add(creation, respond);
                    change(
                        creation.code, [creation](Store& store) { return store.replace_creation(creation); }, respond);
                  }));
}

void WorkshopRoutes::add(Creation creation, const Respond& respond) {
  creation.code = random_creation_code(services_.chance);
  services_.journal.ask([creation](Store& store) { return store.add_creation(creation); },
                        [=, this](std::optional<bool> added) {
                          if (!added) return respond(failure(refuse("storage_failed")));
                          *added ? respond(json_response(body::Coded{creation.code})) : add(creation, respond);
                        });
}

void WorkshopRoutes::fetch(std::string_view code, const Request& request, const Respond& respond) {
  if (!directory_.quotas().take(request.address, limits::checks)) return respond(failure(refuse("too_fast")));
  uploads_.fetch(code, request.address, unless_refused(respond, [respond](const Inspection& found) {
                   const Content& content = found.content;
                   respond(json_response(
                       body::SharedCreation{content.code, content.game, content.kind, content.label, found.text}));
                 }));
}

void WorkshopRoutes::remove(std::string_view code, const Request& request, const Respond& respond) {
  if (!is_token(request.bearer())) return respond(failure(refuse("bad_token")));
  if (!directory_.quotas().take(request.address, limits::creations)) return respond(failure(refuse("too_fast")));
  const std::string key = tidy_code(code);
  change(
      key, [key, maker = digest(request.bearer())](Store& store) { return store.delete_creation(key, maker); },
      respond);
}

void WorkshopRoutes::change(const std::string& code, std::function<bool(Store&)> attempt, const Respond& respond) {
  services_.journal.ask(
      [code, run = std::move(attempt)](Store& store) -> Response {
        if (run(store)) return json_response(body::Coded{code});
        return failure(store.creation(code) ? refuse("not_the_maker") : refuse("no_such_creation"));
      },
      [respond](std::optional<Response> response) {
        respond(std::move(response).value_or(failure(refuse("storage_failed"))));
      });
}

}  // namespace railhead
