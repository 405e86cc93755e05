#include "app/terminal.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#include <shellapi.h>
#endif

namespace plab {

QStringList programArguments(int argc, [[maybe_unused]] char** argv) {
    QStringList arguments;
#ifdef _WIN32
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    for (int index = 1; index < argc; ++index) arguments << QString::fromWCharArray(wide[index]);
    LocalFree(wide);
#else
    for (int index = 1; index < argc; ++index) arguments << QString::fromLocal8Bit(argv[index]);
#endif
    return arguments;
}

bool writeText(std::FILE* stream, const QString& text) {
#ifdef _WIN32
    // A console reads bytes in its own code page, which outlives the program if it is changed.
    auto* const handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    if (DWORD unused = 0; GetConsoleMode(handle, &unused))
        return WriteConsoleW(handle, text.utf16(), text.size(), &unused, nullptr);
    _setmode(_fileno(stream), _O_BINARY);
#endif
    return std::fputs(qUtf8Printable(text), stream) >= 0 && std::fflush(stream) == 0;
}

void showIfNoTerminal([[maybe_unused]] const QString& text) {
#ifdef _WIN32
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
        MessageBoxW(nullptr, qUtf16Printable(text), L"Perceptron Lab", MB_ICONWARNING);
#endif
}

}  // namespace plab
