#include "app/call.h"

#include <QFileInfo>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "app/terminal.h"
#include "core/fault.h"
#include "ui/text/fault_text.h"

namespace plab {

Call::Call(QString usage, const QString& description) : usage_(std::move(usage)) {
    parser_.setApplicationDescription(description);
    addOptions(
        {{{"h", "help"}, Cli::tr("Show this help.")}, {"version", Cli::tr("Show the version.")}});
}

bool Call::parse(const QStringList& arguments) {
    if (!parser_.parse(QStringList("perceptron-lab") + arguments))
        throw WrongCall(parser_.errorText());
    if (has("help")) {
        // Qt's own first line knows nothing of subcommands.
        printLine(Cli::tr("Usage: perceptron-lab %1").arg(usage_) + "\n\n" +
                  parser_.helpText().section('\n', 1).trimmed());
        return false;
    }
    if (has("version")) printLine("perceptron-lab " PLAB_VERSION);
    return !has("version");
}

std::optional<QString> Call::operand() const {
    const QStringList operands = parser_.positionalArguments();
    if (operands.size() > 1)
        throw WrongCall(
            Cli::tr("Unexpected argument %1 after %2.")
                .arg(quotedText(operands[1].toStdString()), quotedText(operands[0].toStdString())));
    return operands.isEmpty() ? std::nullopt : std::optional(operands.first());
}

std::optional<double> Call::number(const QString& option) const {
    if (!has(option)) return std::nullopt;
    return toNumber(option, text(option), Cli::tr("a number such as 0.5"));
}

std::optional<std::vector<double>> Call::numbers(const QString& option) const {
    if (!has(option)) return std::nullopt;
    std::vector<double> values;
    for (const QString& part : text(option).split(','))
        values.push_back(toNumber(option, part, Cli::tr("numbers such as 0.8,-0.2")));
    return values;
}

std::optional<Count> Call::count(const QString& option) const {
    if (!has(option)) return std::nullopt;
    bool valid = false;
    const Count value = text(option).toLongLong(&valid);
    if (!valid) throw badValue(option, Cli::tr("a whole number"));
    return value;
}

std::optional<std::uint64_t> Call::seed(const QString& option) const {
    if (!has(option)) return std::nullopt;
    bool valid = false;
    const std::uint64_t value = text(option).toULongLong(&valid);
    if (!valid) throw badValue(option, Cli::tr("a whole number, 0 or more"));
    return value;
}

QString Call::optionOtherThan(const QStringList& options) const {
    for (const QString& given : parser_.optionNames())
        if (!options.contains(given)) return given;
    return {};
}

void Call::refuseToOverwrite(const QString& option, const QStringList& others) const {
    const QFileInfo output(text(option));
    for (const QString& other : others)
        if (has(option) && (output.absoluteFilePath() == QFileInfo(other).absoluteFilePath() ||
                            (output.exists() && output == QFileInfo(other))))
            throw WrongCall(
                Cli::tr("--%1 would overwrite %2. Name another file.").arg(option, other));
}

WrongCall Call::badValue(const QString& option, const QString& expected) const {
    return WrongCall(Cli::tr("--%1 takes %2, not %3.")
                         .arg(option, expected, quotedText(text(option).toStdString())));
}

double Call::toNumber(const QString& option, QString typed, const QString& expected) const {
    bool valid = false;
    // Numbers copied from a handout or from the window have a typographic minus.
    const double value = typed.replace(u'−', u'-').toDouble(&valid);
    if (!valid) throw badValue(option, expected);
    return value;
}

void printLine(const QString& text) {
    if (!writeText(stdout, text + '\n'))
        throw Fault(FaultCode::CannotWrite, 0, {"stdout", std::strerror(errno)});
}

void printMessage(const QString& text) {
    writeText(stderr, "perceptron-lab: " + text + '\n');
}

void printFailure(const QString& text) {
    printMessage(text);
    showIfNoTerminal(text);
}

}  // namespace plab
