#include "core/runtime/operator_libraries.h"

#include "core/base/scratch_folder.h"
#include "core/runtime/runtime_errors.h"

#include <QFile>
#include <QFileInfo>
#include <QLibrary>

#include <cstring>
#include <map>
#include <mutex>

#ifdef Q_OS_LINUX
#include <link.h>
#endif

namespace ql {
namespace {

using RegisterOperators = OrtStatus*(ORT_API_CALL*)(OrtSessionOptions*, const OrtApiBase*);

/// GCC marks the static variables of inline functions as one for the whole process, even in two copies of a library.
/// That in which the runtime's C++ wrappers keep their table is such a variable.
void unshareStaticVariables([[maybe_unused]] QByteArray& library)
{
#ifdef Q_OS_LINUX
    const auto size = static_cast<size_t>(library.size());
    const auto readAt = [&](auto& record, size_t place) {
        const bool fits = place <= size && sizeof record <= size - place;
        if (fits)
            std::memcpy(&record, library.constData() + place, sizeof record);
        return fits;
    };
    ElfW(Ehdr) file{};
    ElfW(Shdr) section{};
    ElfW(Sym) symbol{};
    readAt(file, 0);
    for (size_t at = 0; at < file.e_shnum && readAt(section, file.e_shoff + at * sizeof section); ++at) {
        const size_t end = section.sh_type == SHT_DYNSYM ? section.sh_offset + section.sh_size : 0;
        for (size_t place = section.sh_offset; place < end && readAt(symbol, place); place += sizeof symbol) {
            if (ELF64_ST_BIND(symbol.st_info) != STB_GNU_UNIQUE)
                continue;
            symbol.st_info = ELF64_ST_INFO(STB_WEAK, ELF64_ST_TYPE(symbol.st_info));
            std::memcpy(library.data() + place, &symbol, sizeof symbol);
        }
    }
#endif
}

/// Such a library remembers the first runtime that calls it, so any but our own gets a copy.
RegisterOperators loadCopyOfOperators(const QString& path)
{
    const Message remedy = Message::tr("Choose a library that exports RegisterCustomOps.");
    // The copy could not find what the library needs beside it, but it shares what is loaded already.
    QLibrary original;
    loadNamedLibrary(original, path, remedy);
    QFile source(path);
    QByteArray bytes = source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
    unshareStaticVariables(bytes);

    const ScratchFolder folder;
    QFile file(folder.filePath(QFileInfo(path).fileName()));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        folder.requireRoom();
    file.close();
    QLibrary copy;
    loadNamedLibrary(copy, file.fileName(), Message::tr("Set TMPDIR to a folder from which programs may be run."));
    const QFunctionPointer entry = copy.resolve("RegisterCustomOps");
    if (!entry)
        throw Error(ErrorKind::CannotRead, path, Message::tr("This library has no custom operators."), remedy);
    return reinterpret_cast<RegisterOperators>(entry);
}

RegisterOperators operatorsFor(const RuntimeLibrary& ort, const QString& path)
{
    static auto& entries = *new std::map<std::pair<const RuntimeLibrary*, QString>, RegisterOperators>;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    RegisterOperators& entry = entries[{&ort, path}];
    return entry = entry ? entry : loadCopyOfOperators(path);
}

} // namespace

void registerOperatorLibrary(const RuntimeLibrary& ort, OrtSessionOptions* settings, const QString& path)
{
    try {
        ort.check(&ort == &RuntimeLibrary::own() ? ort->RegisterCustomOpsLibrary_V2(settings, runtimePath(path).c_str())
                                                 : operatorsFor(ort, path)(settings, ort.base()));
    } catch (const RuntimeFailure& failure) {
        throw operatorLibraryError(failure.text(), path, ort.version());
    }
}

} // namespace ql
