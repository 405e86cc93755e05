#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>
#include <cstdint>
#include <exception>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

#include "core/count.h"

namespace plab {

/// The command line's translation context.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

constexpr int exitFault = 1;
constexpr int exitWrongCall = 2;

/// The arguments make no sense, whatever the files hold.
struct WrongCall : std::exception {
    explicit WrongCall(QString text) : message(std::move(text)) {}

    QString message;
};

/// The window refused the input, in its own words.
struct Refused : std::exception {
    explicit Refused(QString text) : message(std::move(text)) {}

    QString message;
};

/// One command's arguments, as typed values. A malformed one throws WrongCall.
class Call {
public:
    /// `usage` is what follows the program's name in the help.
    Call(QString usage, const QString& description);

    void addOptions(const QList<QCommandLineOption>& options) { parser_.addOptions(options); }
    /// False if the call asked for the help or the version, which is then printed.
    bool parse(const QStringList& arguments);

    /// The one argument that is not an option, if there is one.
    std::optional<QString> operand() const;
    bool has(const QString& option) const { return parser_.isSet(option); }
    QString text(const QString& option) const { return parser_.value(option); }
    QStringList texts(const QString& option) const { return parser_.values(option); }
    std::optional<double> number(const QString& option) const;
    /// Separated by commas.
    std::optional<std::vector<double>> numbers(const QString& option) const;
    std::optional<Count> count(const QString& option) const;
    std::optional<std::uint64_t> seed(const QString& option) const;

    template <class Value>
    std::optional<Value> oneOf(const QString& option,
                               std::initializer_list<std::pair<const char*, Value>> choices) const {
        if (!has(option)) return std::nullopt;
        QStringList names;
        for (const auto& [name, value] : choices) {
            if (text(option) == name) return value;
            names << name;
        }
        throw badValue(option, names.join('|'));
    }

    /// The first option given that is none of these, or an empty name.
    QString optionOtherThan(const QStringList& options) const;
    /// Throws a WrongCall if the option names the same file as one of the others.
    void refuseToOverwrite(const QString& option, const QStringList& others) const;
    WrongCall badValue(const QString& option, const QString& expected) const;

private:
    double toNumber(const QString& option, QString typed, const QString& expected) const;

    QString usage_;
    QCommandLineParser parser_;
};

/// A line on standard output. Throws a Fault if it cannot be written.
void printLine(const QString& text);
/// A line on standard error, after the program's name.
void printMessage(const QString& text);
/// The same for why the program ends, which must be seen even after a double click.
void printFailure(const QString& text);

}  // namespace plab
