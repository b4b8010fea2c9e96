export interface OperationName {
    /** An HTTP method, or `query` or `mutation`. */
    method: string;
    path: string;
    /** Tells apart operations with one method and path. */
    variant?: string;
}
export declare function addressOfOperation(base: string, { method, path, variant }: OperationName): string;
/** Its id in the ledger, which is the same on every deploy. */
export declare function unitOfOperation(base: string, address: string): string;
/** Such as `GET /orders/{id}` or `query orders`. */
export declare function describeOperation({ method, path, variant }: OperationName): string;
/** The operation at an address, with the path from its host on. Undefined for a page. */
export declare function operationAt(address: string): OperationName | undefined;
/** The same after a path parameter has been renamed. */
export declare function keyOfOperation(operation: OperationName): string;
