import type { Order } from '../domain/order.js';

export const orderTable = new Map<string, Order>();
