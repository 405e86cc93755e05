#include <array>
#include <new>

#include "app/call.h"
#include "app/commands.h"
#include "ui/text/fault_text.h"

namespace plab {
namespace {

struct Subcommand {
    const char* name;
    void (*run)(const QStringList& arguments);
};

constexpr std::array allSubcommands{
    Subcommand{"train", trainCommand}, Subcommand{"analyze", analyzeCommand},
    Subcommand{"render", renderCommand}, Subcommand{"generate", generateCommand}};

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
    QStringList arguments;
    for (int index = 1; index < argc; ++index) arguments << QString::fromLocal8Bit(argv[index]);
    try {
        return dispatch(argv[0], arguments);
    } catch (const WrongCall& wrongCall) {
        printMessage(Cli::tr("%1 See --help.").arg(wrongCall.message));
        return exitWrongCall;
    } catch (const Refused& refused) {
        printMessage(refused.message);
    } catch (const Fault& fault) {
        printMessage(faultText(fault));
    } catch (const std::bad_alloc&) {
        printMessage(faultText(Fault(FaultCode::OutOfMemory)));
    }
    return exitFault;
}
