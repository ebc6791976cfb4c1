#include "core/parity/pooling.h"

#include <Eigen/Core>

namespace ql {

std::vector<float> pooledEmbedding(const Tensor& output, Pooling pooling)
{
    Shape shape = output.shape();
    std::erase(shape, 1);
    // A map of features has them first, and a text last.
    const bool isMap = shape.size() > 2;
    const Eigen::Index width = shape.empty() ? 1 : isMap ? shape.front() : shape.back();
    const float* values = output.values<float>().data();
    const Eigen::MatrixXf tokens =
        isMap ? Eigen::MatrixXf(Eigen::MatrixXf::Map(values, output.size() / width, width).transpose())
              : Eigen::MatrixXf(Eigen::MatrixXf::Map(values, width, output.size() / width));
    Eigen::VectorXf pooled = tokens.col(pooling == Pooling::Last ? tokens.cols() - 1 : 0);
    if (pooling == Pooling::Mean)
        pooled = tokens.rowwise().mean();
    else if (pooling == Pooling::Largest)
        pooled = tokens.rowwise().maxCoeff();
    return {pooled.begin(), pooled.end()};
}

} // namespace ql
