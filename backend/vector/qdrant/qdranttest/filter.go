package qdranttest

import (
	"cmp"
	"maps"
	"slices"

	pb "github.com/qdrant/go-client/qdrant"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// matching returns points by id.
func (c *collection) matching(filter *pb.Filter) ([]*pb.PointStruct, error) {
	if err := c.checkIndexes(filter); err != nil {
		return nil, err
	}
	found := slices.SortedFunc(maps.Values(c.points), func(a, b *pb.PointStruct) int { return cmp.Compare(a.GetId().GetNum(), b.GetId().GetNum()) })
	return slices.DeleteFunc(found, func(point *pb.PointStruct) bool { return !passes(point, filter) }), nil
}

// checkIndexes refuses to filter on a field with no index, as Qdrant does in strict mode.
func (c *collection) checkIndexes(filter *pb.Filter) error {
	for _, condition := range slices.Concat(filter.GetMust(), filter.GetMustNot()) {
		if field := condition.GetField(); field != nil && c.indexes[field.GetKey()] == nil {
			return status.Errorf(codes.InvalidArgument, "%s has no index", field.GetKey())
		}
		if err := c.checkIndexes(condition.GetFilter()); err != nil {
			return err
		}
	}
	return nil
}

func passes(point *pb.PointStruct, filter *pb.Filter) bool {
	holds := func(condition *pb.Condition) bool {
		if inner := condition.GetFilter(); inner != nil {
			return passes(point, inner)
		}
		value := point.GetPayload()[condition.GetField().GetKey()]
		return value != nil && meets(value, condition.GetField())
	}
	fails := func(condition *pb.Condition) bool { return !holds(condition) }
	return !slices.ContainsFunc(filter.GetMust(), fails) && !slices.ContainsFunc(filter.GetMustNot(), holds)
}

func meets(value *pb.Value, field *pb.FieldCondition) bool {
	if list := value.GetListValue(); list != nil {
		return slices.ContainsFunc(list.GetValues(), func(item *pb.Value) bool { return meets(item, field) })
	}
	switch match := field.GetMatch().GetMatchValue().(type) {
	case *pb.Match_Keyword:
		return value.GetStringValue() == match.Keyword
	case *pb.Match_Keywords:
		return slices.Contains(match.Keywords.GetStrings(), value.GetStringValue())
	case *pb.Match_Boolean:
		return value.GetBoolValue() == match.Boolean
	default:
		number, bounds := float64(value.GetIntegerValue()), field.GetRange()
		return number >= bounds.GetGte() && (bounds.Lte == nil || number <= bounds.GetLte())
	}
}
