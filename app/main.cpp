#include <array>
#include <new>

#include "app/call.h"
#include "app/commands.h"
#include "app/terminal.h"
#include "ui/text/fault_text.h"

namespace plab {
namespace {

struct Subcommand {
    const char* name;
    void (*run)(const QStringList& arguments);
};

constexpr std::array allSubcommands{
    Subcommand{"train", trainCommand}, Subcommand{"analyze", analyzeCommand},
    Subcommand{"render", renderCommand}, Subcommand{"generate", generateCommand},
    Subcommand{"worksheet", worksheetCommand}};

int dispatch(char* program, const QStringList& arguments) {
    QStringList names;
    for (const Subcommand& subcommand : allSubcommands) {
        if (arguments.value(0) == subcommand.name) {
            subcommand.run(arguments.mid(1));
            return 0;
        }
        names << subcommand.name;
    }
    return windowCommand(program, arguments, names);
}

}  // namespace
}  // namespace plab

int main(int argc, char** argv) {
    using namespace plab;
    try {
        return dispatch(argv[0], programArguments(argc, argv));
    } catch (const WrongCall& wrongCall) {
        printFailure(Cli::tr("%1 See --help.").arg(wrongCall.message));
        return exitWrongCall;
    } catch (const Refused& refused) {
        printFailure(refused.message);
    } catch (const Fault& fault) {
        printFailure(faultText(fault));
    } catch (const std::bad_alloc&) {
        printFailure(faultText(Fault(FaultCode::OutOfMemory)));
    }
    return exitFault;
}
