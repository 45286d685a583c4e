import { cancelOrder } from '../../services/orders/cancel-order.ts';
import { placeOrder } from '../../services/orders/place-order.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { orderFields, requestFrom } from './order-input.ts';
import { OrderObject } from './order.ts';

const PlaceInput = builder.inputType('OrderPlaceInput', {
  description: 'A paper order.',
  fields: (t) => ({
    ...orderFields(t),
    idempotencyKey: t.string({
      required: true,
      description:
        'At most 200 characters. A repeat with the same terms returns the same order; with other terms it is refused.',
    }),
  }),
});

const CancelInput = builder.inputType('OrderCancelInput', {
  description: 'Which order to cancel.',
  fields: (t) => ({ id: t.id({ required: true, description: "One of the viewer's orders." }) }),
});

const Result = resultUnion('OrderResult', OrderObject, 'The order, or why nothing changed.');

builder.mutationFields((t) => ({
  orderPlace: t.field({
    type: Result,
    description:
      "Checks the guards, stores the order and sends it. A guard's refusal is a `RefusedError` that names each rule and its figures; the broker's own is an order that is REJECTED.",
    args: { input: t.arg({ type: PlaceInput, required: true, description: 'The order.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => placeOrder(desk, viewer.id, requestFrom(input), input.idempotencyKey)),
  }),
  orderCancel: t.field({
    type: Result,
    description:
      'Withdraws what has not filled. The order can stay open for a moment at Alpaca. Refused once it has filled, expired or been rejected.',
    args: { input: t.arg({ type: CancelInput, required: true, description: 'Which order.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => cancelOrder(desk, viewer.id, keyOf('Order', input.id))),
  }),
}));
