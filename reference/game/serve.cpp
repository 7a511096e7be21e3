#include "reference/game/serve.hpp"

#include <iostream>

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "judge/base/os/interrupt.hpp"
#include "judge/web/server.hpp"
#include "reference/game/game_site.hpp"

namespace nonet::game {

int serve(const std::string& folder, const std::string& address) {
  spdlog::set_default_logger(spdlog::stderr_logger_mt("nonet-sudoku"));
  spdlog::set_pattern("%n: %v");
  try {
    defer_interrupts();
    make_folder(folder);
    const GameSite website(folder);
    web::Server server(website.site(), {.listen = address});
    std::cout << "Play at " << server.url() << '\n';
    for (const std::string& url : server.network_urls()) std::cout << "     or " << url << '\n';
    std::cout.flush();
    spdlog::info("games are kept in {}; Ctrl-C stops the server", to_text(fs::path(folder)));
    server.run();
    return 0;
  } catch (const Interrupted&) {
    return 0;
  } catch (const InputError& error) {
    spdlog::error("{}", error.what());
    return 2;
  } catch (const std::exception& error) {
    spdlog::error("{}", error.what());
    return 3;
  }
}

}  // namespace nonet::game
