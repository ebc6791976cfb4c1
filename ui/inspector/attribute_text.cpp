#include "ui/inspector/attribute_text.h"

#include "core/base/format.h"
#include "core/base/thread_locale.h"
#include "core/browse/captions.h"

namespace ql {
namespace {

/// The shortest text that reads back as the same float.
QString exactText(float value)
{
    int digits = 1;
    while (digits < std::numeric_limits<float>::max_digits10 && QString::number(value, 'g', digits).toFloat() != value)
        ++digits;
    QLocale locale = threadLocale();
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(QString::number(value, 'g', digits).toDouble(), 'g', std::max(digits, 6));
}

QString exactText(std::int64_t value)
{
    return QString::number(value);
}

QString exactText(const std::string& value)
{
    return displayText(value);
}

struct AttributeWording {
    template <typename T> QString operator()(const T& value) const { return exactText(value); }
    template <typename T> QString operator()(const std::vector<T>& values) const
    {
        constexpr size_t shown = 32;
        QStringList parts;
        for (size_t index = 0; index < std::min(values.size(), shown); ++index)
            parts.append(exactText(values[index]));
        const QString list = parts.join(threadLocale().decimalPoint() == ","_L1 ? "; "_L1 : ", "_L1);
        return values.size() > shown
                 ? Message::tr("%1 … (%2 in all)").arg(list).arg(formatCount(std::ssize(values))).text()
                 : list;
    }
    QString operator()(const Tensor& tensor) const { return constantCaption(tensor); }
    QString operator()(const std::shared_ptr<const Graph>& body) const
    {
        return Message::tr("%n node(s)", nullptr, static_cast<int>(body->nodes.size())).text();
    }
    QString operator()(const OpaqueAttribute& opaque) const { return displayText(opaque.description); }
};

} // namespace

QString elementText(const Tensor& tensor, std::int64_t index)
{
    switch (tensor.type()) {
    case DataType::String:
        // A tensor whose strings do not fit its shape has none, and says so when it is read.
        return tensor.bytes().empty() && index < std::ssize(tensor.strings()) ? displayText(tensor.strings()[index])
                                                                              : QString();
    case DataType::Bool:
        return tensor.valueAt(index) != 0 ? u"true"_s : u"false"_s;
    case DataType::Int64:
        return QString::number(tensor.values<std::int64_t>()[index]);
    case DataType::UInt64:
        return QString::number(tensor.values<std::uint64_t>()[index]);
    case DataType::Double:
        return threadLocale().toString(tensor.valueAt(index), 'g', QLocale::FloatingPointShortest);
    default:
        break;
    }
    const double value = tensor.valueAt(index);
    return isInteger(tensor.type()) ? exactText(static_cast<std::int64_t>(value))
                                    : exactText(static_cast<float>(value));
}

QString attributeText(const Attribute& attribute)
{
    return std::visit(AttributeWording(), attribute);
}

} // namespace ql
