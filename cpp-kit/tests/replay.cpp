// Takes orders on standard input, and answers each with a line, for a test to hold against the TypeScript
// core.
#include "flight.hpp"
#include "puppet.hpp"
#include "script.hpp"

#include <drover/drover.hpp>

#include <cstdio>
#include <cstdlib>
#include <locale>
#include <new>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

void* operator new(std::size_t size) {
    ++replay::allocations;
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace replay {
namespace {

/// As in Germany: 1.234,5.
struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
};

void sayProblems(const drover::ConfResult& result) {
    say(result.tuning ? "loaded" : "refused");
    for (const drover::ConfProblem& problem : result.problems)
        say("|", problem.text());
}

void sayTuning(const drover::Tuning& tuning) {
    say(static_cast<int>(tuning.arbiter.mode), tuning.arbiter.strict, tuning.arbiter.duplicateYards,
        tuning.fear.quietMinYards, tuning.fear.combatReachYards);
    for (const drover::SourceId source : tuning.priorities.sources())
        say(source, tuning.priorities.of(source));
    say("opted-in");
    for (const drover::SourceId source : tuning.arbiter.optIn)
        say(source);
}

void sayRecording() {
    std::ostringstream text;
    drover::Recorder recorder(text);
    const std::string name = bytes();
    recorder.sample(
        name, {whole<drover::TimeMs>(), point(), nullptr, drover::Control::Root, drover::StepKind::Dash});
    const std::string line = text.str();
    say(std::string_view(line).substr(0, line.size() - 1));
}

class Player {
public:
    bool obey(const std::string& order) {
        return tune(order) || play(order) || (puppet_ && puppet_->obey(order));
    }

private:
    bool tune(const std::string& order) {
        if (order == "conf") {
            const drover::ConfResult result = drover::parseConf(bytes());
            sayProblems(result);
            tunings_.push_back(result.tuning.value_or(drover::Tuning()));
        } else if (order == "tuning") {
            live_.set(tunings_.at(whole<std::size_t>()));
            if (puppet_) puppet_->expectReload();
        } else if (order == "reload") {
            sayProblems(drover::reloadConf(bytes(), live_));
        } else if (order == "tuned") {
            sayTuning(*live_.current());
        } else {
            return false;
        }
        return true;
    }

    bool play(const std::string& order) {
        if (order == "arbiter")
            puppet_.emplace(live_, world());
        else if (order == "flight")
            flight_.emplace(live_);
        else if (order == "flee")
            flight_->decide();
        else if (order == "record")
            sayRecording();
        else if (order == "allocations")
            say(Puppet::allocationsInDecisions, allocations);
        else
            return false;
        return true;
    }

    drover::LiveTuning live_;
    std::vector<drover::Tuning> tunings_;
    std::optional<Puppet> puppet_;
    std::optional<Flight> flight_;
};

} // namespace
} // namespace replay

int main() {
    std::locale::global(std::locale(std::locale::classic(), new replay::DecimalComma));
    replay::Player player;
    for (std::string order; !(order = replay::word()).empty(); std::putchar('\n')) {
        if (player.obey(order)) continue;
        std::fprintf(stderr, "There is no order \"%s\".\n", order.c_str());
        return 2;
    }
}
