#include "core/runtime/collections.h"

#include <algorithm>
#include <ranges>

namespace ql {

Tensor stackedElements(const std::vector<Tensor>& elements)
{
    Tensor joined = joinedElements(elements);
    if (elements.empty() || std::ranges::count(elements, elements[0].shape(), &Tensor::shape) < std::ssize(elements))
        return joined;
    Shape shape = elements.front().shape();
    shape.insert(shape.begin(), std::ssize(elements));
    return joined.reshaped(shape);
}

Tensor joinedElements(const std::vector<Tensor>& elements)
{
    if (elements.empty())
        return Tensor::from<float>({0}, {});
    const Tensor& first = elements.front();
    bool rowsAgree = true;
    std::int64_t rows = 0;
    std::int64_t size = 0;
    std::vector<std::byte> bytes;
    std::vector<std::string> strings;
    for (const Tensor& element : elements) {
        rowsAgree = rowsAgree && element.rank() > 0
                 && std::ranges::equal(element.shape() | std::views::drop(1), first.shape() | std::views::drop(1));
        rows += rowsAgree ? element.shape().front() : 0;
        size += element.size();
        bytes.insert(bytes.end(), element.bytes().begin(), element.bytes().end());
        strings.insert(strings.end(), element.strings().begin(), element.strings().end());
    }
    Shape shape{size};
    if (rowsAgree) {
        shape = first.shape();
        shape.front() = rows;
    }
    return first.type() == DataType::String ? Tensor::fromStrings(shape, std::move(strings))
                                            : Tensor::fromVector(first.type(), shape, std::move(bytes));
}

} // namespace ql
