#include "core/runtime/kernels.h"

#include <QFile>
#include <QSysInfo>

namespace ql {

CpuInfo cpuInfo()
{
    const QString architecture = QSysInfo::currentCpuArchitecture();
    CpuInfo info{.name = architecture};
    QStringList flags;
    if (QFile file(u"/proc/cpuinfo"_s); file.open(QIODevice::ReadOnly)) {
        const QString firstCore = QString::fromUtf8(file.readAll()).section("\n\n"_L1, 0, 0);
        for (const QString& line : firstCore.split(u'\n')) {
            const QString key = line.section(u':', 0, 0).trimmed();
            QString value = line.section(u':', 1).simplified();
            if (key == "model name"_L1)
                info.name = value;
            else if (key == "flags"_L1 || key == "Features"_L1)
                flags = value.replace("asimddp"_L1, "dotprod"_L1).split(u' ');
        }
    }
    for (const auto feature :
         {"avx2"_L1, "avx512bw"_L1, "avx512_vnni"_L1, "avx_vnni"_L1, "amx_int8"_L1, "dotprod"_L1, "i8mm"_L1}) {
        if (flags.contains(feature))
            info.features.append(feature);
    }
    // Where the features cannot be read, an x86 is taken to be one that saturates.
    info.saturates = (architecture == "x86_64"_L1 || architecture == "i386"_L1)
                  && !info.features.contains("avx512_vnni"_L1) && !info.features.contains("avx_vnni"_L1);
    return info;
}

} // namespace ql
