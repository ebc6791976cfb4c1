#include "core/data/labels/coco_categories.h"

#include "core/base/lookup.h"
#include "core/data/labels/class_names.h"

#include <set>

namespace ql {
namespace {

constexpr int cocoClassCount = 80;

/// By id. The ids without a name were never labelled.
const QStringList& cocosOwnNames()
{
    static const QStringList names =
        u",person,bicycle,car,motorcycle,airplane,bus,train,truck,boat,traffic light,fire hydrant,,stop sign,"
        "parking meter,bench,bird,cat,dog,horse,sheep,cow,elephant,bear,zebra,giraffe,,backpack,umbrella,,,handbag,tie,"
        "suitcase,frisbee,skis,snowboard,sports ball,kite,baseball bat,baseball glove,skateboard,surfboard,"
        "tennis racket,bottle,,wine glass,cup,fork,knife,spoon,bowl,banana,apple,sandwich,orange,broccoli,carrot,"
        "hot dog,pizza,donut,cake,chair,couch,potted plant,bed,,dining table,,,toilet,,tv,laptop,mouse,remote,keyboard,"
        "cell phone,microwave,oven,toaster,sink,refrigerator,,book,clock,vase,scissors,teddy bear,hair drier,"
        "toothbrush"_s.split(u',');
    return names;
}

/// A few may have been renamed.
bool areCocosOwn(const CocoCategories& categories)
{
    size_t alike = 0;
    for (const auto& [id, name] : categories) {
        const QString own = cocosOwnNames().value(id);
        if (own.isEmpty())
            return false;
        alike += own == name.toLower().replace(u'_', u' ') ? 1 : 0;
    }
    return 2 * alike > categories.size();
}

int placeAmongCocoClasses(int id)
{
    return id - static_cast<int>(cocosOwnNames().first(id).count(QString()));
}

std::map<int, NumberedCategory> numberedCategories(const CocoCategories& categories)
{
    const bool cocosOwn = areCocosOwn(categories);
    std::map<int, NumberedCategory> numbered;
    int place = 0;
    for (const auto& [id, name] : categories) {
        numbered[id] = {id, place++, cocosOwn ? std::optional(placeAmongCocoClasses(id)) : std::nullopt,
                        static_cast<int>(categories.size()), categories.rbegin()->first};
    }
    return numbered;
}

enum class CategoryNumbering : std::uint8_t { Order, CocoOrder, Id };

CategoryNumbering numberingFor(const NumberedCategory& category, int classCount)
{
    // The 81st class is a background, which comes first.
    if (category.placeInCoco && (classCount == cocoClassCount || classCount == cocoClassCount + 1))
        return CategoryNumbering::CocoOrder;
    return classCount > category.highestId && classCount != category.categoryCount ? CategoryNumbering::Id
                                                                                   : CategoryNumbering::Order;
}

int classOfCategory(const NumberedCategory& category, int classCount)
{
    const CategoryNumbering numbering = numberingFor(category, classCount);
    if (numbering == CategoryNumbering::CocoOrder)
        return *category.placeInCoco + classCount - cocoClassCount;
    return numbering == CategoryNumbering::Id ? category.id : category.place;
}

/// `classCount` is 0 where it is not known.
Message numberingText(const NumberedCategory& any, int classCount)
{
    if (classCount == 0 && any.placeInCoco) {
        return Message::tr("The categories of %1 are COCO's own. They are numbered in COCO's order for a model with 80 "
                           "classes, and by their ids for one with 91.");
    }
    if (classCount == 0) {
        return Message::tr("The categories of %1 are numbered from 0 in the order of their ids, or by the ids "
                           "themselves if the model has more classes than the highest id.");
    }
    const CategoryNumbering numbering = numberingFor(any, classCount);
    if (numbering == CategoryNumbering::CocoOrder)
        return Message::tr("The categories of %1 are numbered in the order of COCO's 80 classes.");
    return numbering == CategoryNumbering::Id
             ? Message::tr("The ids of the categories of %1 are taken as the model's class numbers.")
             : Message::tr("The categories of %1 are numbered from 0 in the order of their ids.");
}

/// By id. Empty where no name is one of the model's.
std::map<int, int> classesByName(const CocoCategories& categories, const std::map<int, NumberedCategory>& numbered,
                                 const QStringList& classNames)
{
    const ClassLookup lookup(classNames);
    const auto classCount = static_cast<int>(classNames.size());
    std::map<int, int> classes;
    bool numbersAgree = true;
    for (const auto& [id, name] : categories) {
        if (const std::optional<int> number = lookup.find(name)) {
            classes[id] = *number;
            numbersAgree = numbersAgree && *number == classOfCategory(numbered.at(id), classCount);
        }
    }
    // Where most names confirm the numbers, the rest are other words for the same, as "sofa" is for "couch".
    if (numbersAgree && 4 * classes.size() > 3 * categories.size()) {
        for (const auto& [id, category] : numbered) {
            if (const int number = classOfCategory(category, classCount); number < classCount)
                classes.try_emplace(id, number);
        }
    }
    return classes;
}

} // namespace

std::vector<LabelledBox> withModelClasses(std::vector<LabelledBox> boxes, int classCount)
{
    for (LabelledBox& box : boxes) {
        if (box.category)
            box.classIndex = classOfCategory(*box.category, classCount);
        box.category.reset();
    }
    return boxes;
}

QStringList cocoClassNames()
{
    QStringList names = cocosOwnNames();
    names.removeAll(QString());
    return names;
}

void assignModelClasses(PictureBoxes& pictures, const CocoCategories& categories, const QStringList& classNames,
                        const QString& file, Notices& notices)
{
    if (categories.empty())
        return;
    const std::map<int, NumberedCategory> numbered = numberedCategories(categories);
    const std::map<int, int> named = classesByName(categories, numbered, classNames);
    const auto classCount = static_cast<int>(classNames.size());
    std::set<int> unknown;
    for (std::optional<std::vector<LabelledBox>>& boxes : pictures) {
        if (!boxes)
            continue;
        std::vector<LabelledBox> kept;
        for (LabelledBox box : *boxes) {
            const NumberedCategory& category = numbered.at(box.classIndex);
            if (classCount == 0) {
                box.classIndex = category.placeInCoco.value_or(category.place);
                box.category = category;
            } else {
                box.classIndex =
                    named.empty() ? classOfCategory(category, classCount) : valueIn(named, category.id, classCount);
            }
            if (classCount == 0 || box.classIndex < classCount)
                kept.push_back(box);
            else
                unknown.insert(category.id);
        }
        boxes = std::move(kept);
    }

    if (named.empty()) {
        notices.push_back({"categories_by_number",
                           Message::tr("%1 %2")
                               .arg(numberingText(numbered.begin()->second, classCount).arg(file))
                               .arg(Message::tr("To match them by name, give class names that are spelled as theirs.")),
                           Severity::Information});
    } else {
        notices.push_back({"categories_by_name",
                           Message::tr("The categories of %1 are matched to the model's classes by name.").arg(file),
                           Severity::Information});
    }
    if (!unknown.empty()) {
        notices.push_back({"unknown_categories",
                           Message::tr("Categories that are none of the model's classes, and whose objects do not "
                                       "count: %1. The first is “%2”.")
                               .arg(unknown.size())
                               .arg(categories.at(*unknown.begin()))});
    }
}

} // namespace ql
